//! A pass over class files that makes every method tell Counter.java when it begins and ends.
//!
//! Chapters 4 and 6 of the Java Virtual Machine Specification give the format. All that is inserted
//! is a multiple of four bytes long, so no switch changes its padding.

use std::path::Path;
use std::{fs, io};

/// The pass drops each method's stack map, which only the verifier reads.
pub(super) const OPTIONS: &[&str] = &["-XX:-BytecodeVerificationRemote"];

const COUNTER: &str = "rowpuzzle/check/Counter";
/// The length of what is put first in a method, and before each return.
const HOOK_BYTES: usize = 8;

/// Copies the classes under `from` to `to`. `methods` numbers the methods across all of them.
pub(super) fn count_all(from: &Path, to: &Path, methods: &mut u16) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            count_all(&entry.path(), &copy, methods)?;
        } else {
            let class = counted(&fs::read(entry.path())?, methods);
            fs::write(copy, class.ok_or(io::ErrorKind::InvalidData)?)?;
        }
    }
    Ok(())
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        let bytes = self.take(bytes)?.iter();
        Some(bytes.fold(0, |all, &byte| all << 8 | usize::from(byte)))
    }

    /// A length of so many bytes, and what it measures.
    fn sized(&mut self, bytes: usize) -> Option<&'a [u8]> {
        let count = self.number(bytes)?;
        self.take(count)
    }
}

fn short(number: usize) -> Option<[u8; 2]> {
    u16::try_from(number).ok().map(u16::to_be_bytes)
}

/// Appends some runs of bytes.
fn put(out: &mut Vec<u8>, parts: &[&[u8]]) {
    out.extend(parts.concat());
}

fn counted(class: &[u8], methods: &mut u16) -> Option<Vec<u8>> {
    let mut input = Reader(class.get(8..)?);
    let (constants, mut index, mut code_name) = (input.number(2)?, 1, 0);
    while index < constants {
        let tag = input.number(1)?;
        let content = match tag {
            1 => input.sized(2),
            5 | 6 => input.take(8),
            7 | 8 | 16 | 19 | 20 => input.take(2),
            15 => input.take(3),
            _ => input.take(4),
        };
        if tag == 1 && content? == b"Code" {
            code_name = index;
        }
        index += if matches!(tag, 5 | 6) { 2 } else { 1 };
    }
    let old = &class[10..class.len() - input.0.len()];
    let (mut out, new) = (Vec::new(), |offset| short(constants + offset));
    put(&mut out, &[&class[..8], &new(9)?, old]);
    for text in [COUNTER, "(I)V", "enter", "leave"] {
        put(&mut out, &[&[1], &short(text.len())?, text.as_bytes()]);
    }
    put(&mut out, &[&[7], &new(0)?]);
    // Two names with their type, then the two methods.
    for (tag, first, second) in [(12, 2, 1), (12, 3, 1), (10, 4, 5), (10, 4, 6)] {
        put(&mut out, &[&[tag], &new(first)?, &new(second)?]);
    }
    out.extend(input.take(6)?);
    let interfaces = input.number(2)?;
    put(
        &mut out,
        &[&short(interfaces)?, input.take(2 * interfaces)?],
    );
    for _fields_then_methods in 0..2 {
        let members = input.number(2)?;
        out.extend(short(members)?);
        for _ in 0..members {
            out.extend(input.take(6)?);
            let attributes = input.number(2)?;
            out.extend(short(attributes)?);
            for _ in 0..attributes {
                let (name, mut content) = (input.number(2)?, input.sized(4)?.to_vec());
                if name == code_name {
                    *methods = methods.checked_add(1).filter(|&it| it < 1 << 15)?;
                    content =
                        counted_code(&content, &hook(*methods, new(7)?), &hook(*methods, new(8)?))?;
                }
                let length = (content.len() as u32).to_be_bytes();
                put(&mut out, &[&short(name)?, &length, &content]);
            }
        }
    }
    out.extend(input.0);
    Some(out)
}

/// `sipush` of a method's number, `invokestatic` of a constant, and two `nop`s.
fn hook(method: u16, constant: [u8; 2]) -> [u8; HOOK_BYTES] {
    let number = method.to_be_bytes();
    [
        17,
        number[0],
        number[1],
        184,
        constant[0],
        constant[1],
        0,
        0,
    ]
}

/// A `Code` attribute with the hooks in it, and without attributes of its own.
fn counted_code(attribute: &[u8], enter: &[u8], leave: &[u8]) -> Option<Vec<u8>> {
    let mut input = Reader(attribute);
    let (stack, locals, code) = (input.number(2)?, input.take(2)?, input.sized(4)?);
    let (mut instructions, mut at) = (Vec::new(), 0);
    while at < code.len() {
        let (length, jumps) = instruction(code, at)?;
        instructions.push((at, length, jumps));
        at += length;
    }
    let is_return = |at: usize| (172..=177).contains(&code[at]);
    let starts = instructions.iter().map(|it| it.0);
    let returns = Vec::from_iter(starts.filter(|&at| is_return(at)));
    let moved = |at: usize| at + HOOK_BYTES * (1 + returns.partition_point(|&it| it < at));
    let mut new = enter.to_vec();
    for (at, length, jumps) in instructions {
        new.extend(if is_return(at) { leave } else { &[] });
        let mut bytes = code.get(at..at + length)?.to_vec();
        for (place, width) in jumps {
            let target = at.checked_add_signed(signed(&bytes[place..], width)?)?;
            let offset = (moved(target) as i32 - moved(at) as i32).to_be_bytes();
            bytes[place..place + width].copy_from_slice(&offset[4 - width..]);
        }
        new.extend(bytes);
    }
    // A jump of two bytes still spans all of a method that is no longer than this.
    let length = u32::from(i16::try_from(new.len()).ok()? as u16);
    let handlers = input.number(2)?;
    let mut out = Vec::from(short(stack + 1)?);
    put(
        &mut out,
        &[locals, &length.to_be_bytes(), &new, &short(handlers)?],
    );
    for _ in 0..handlers {
        for _start_end_and_handler in 0..3 {
            out.extend(short(moved(input.number(2)?))?);
        }
        out.extend(input.take(2)?);
    }
    out.extend([0, 0]);
    Some(out)
}

fn signed(bytes: &[u8], width: usize) -> Option<isize> {
    let number = Reader(bytes).number(width)?;
    Some(if width == 2 {
        number as i16 as isize
    } else {
        number as i32 as isize
    })
}

/// The length of the instruction at `at`, and the place and width of each offset in it.
fn instruction(code: &[u8], at: usize) -> Option<(usize, Vec<(usize, usize)>)> {
    let table = 4 - at % 4;
    let word = |index: usize| signed(code.get(at + table + 4 * index..)?, 4);
    let switch = |cases: isize, stride: usize| {
        let cases = usize::try_from(cases).ok().filter(|&it| it < code.len())?;
        let offsets = (0..cases)
            .map(|case| table + 12 + stride * case)
            .chain([table]);
        let length = table + if stride == 4 { 12 } else { 8 } + stride * cases;
        Some((length, offsets.map(|place| (place, 4)).collect()))
    };
    let length = match code[at] {
        153..=168 | 198 | 199 => return Some((3, vec![(1, 2)])),
        200 | 201 => return Some((5, vec![(1, 4)])),
        170 => return switch(word(2)? - word(1)? + 1, 4),
        171 => return switch(word(1)?, 8),
        16 | 18 | 21..=25 | 54..=58 | 169 | 188 => 2,
        17 | 19 | 20 | 132 | 178..=184 | 187 | 189 | 192 | 193 => 3,
        196 if code.get(at + 1) == Some(&132) => 6,
        196 | 197 => 4,
        185 | 186 => 5,
        _ => 1,
    };
    Some((length, Vec::new()))
}

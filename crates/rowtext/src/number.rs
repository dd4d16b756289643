//! Reads one number exactly. Going through floating point would round `2.99999999999999999` to 3.

/// A number as written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Whole(i32),
    Fraction,
    OutOfRange,
}

/// Reads `3`, `+3`, `3.0`, `3.` or `3E+00`; `None` if `text` is not a number at all.
pub fn parse(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (decimal, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let point = whole.len() as i64 + i64::from(parse_exponent(exponent)?);
    let whole_digits = usize::try_from(point).unwrap_or(0);
    if digits().skip(whole_digits).any(|digit| digit != b'0') {
        return Some(Number::Fraction);
    }
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let value = digits()
        .chain(std::iter::repeat(b'0'))
        // Ten zeros more overflow any value but 0, however large the exponent.
        .take(whole_digits.min(decimal.len() + 10))
        .try_fold(0_i32, |value, digit| {
            let digit = sign * i32::from(digit - b'0');
            value.checked_mul(10)?.checked_add(digit)
        });
    Some(value.map_or(Number::OutOfRange, Number::Whole))
}

fn parse_exponent(text: &str) -> Option<i32> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
    // Only the exponent goes through floating point, so that one of any length saturates.
    is_whole.then_some(text.parse::<f64>().ok()? as i32)
}

/// Reads the ASCII digits at the front of `bytes`, as their value and their count. It stops at
/// nine, which cannot overflow.
#[inline]
pub fn leading_digits(bytes: &[u8]) -> (i32, usize) {
    let (mut value, mut count) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(count)
        && count < 9
    {
        value = value * 10 + i32::from(digit - b'0');
        count += 1;
    }
    (value, count)
}

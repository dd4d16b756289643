//! Decodes the names in a zip. Windows writes them in its own code page, without saying which.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866};
use zip::read::ZipFileEntry;

/// The encoding of one zip's names that are not UTF-8; `None` is the standard's code page 437.
pub(crate) struct CodePage(Option<&'static Encoding>);

impl CodePage {
    pub fn of<'a>(names: impl Iterator<Item = &'a [u8]>) -> Self {
        const SAMPLE: usize = 1000;
        let legacy = names.filter(|name| str::from_utf8(name).is_err());
        let sample = Vec::from_iter(legacy.take(SAMPLE)).join(&b' ');
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        // A few kanji can pass for a Central European name, unless the detector is told to expect them.
        let guesses =
            [None, Some(&b"jp"[..])].map(|domain| detector.guess(domain, Utf8Detection::Deny));
        Self(guesses.into_iter().find(|guess| is_likely(guess, &sample)))
    }

    /// macOS writes UTF-8 without flagging it so.
    pub fn decode(&self, entry: &ZipFileEntry<'_>) -> String {
        let raw = entry.name_raw();
        match (str::from_utf8(raw), self.0, entry.name()) {
            (Ok(name), ..) => name.to_owned(),
            (_, Some(encoding), _) => encoding.decode_without_bom_handling(raw).0.into_owned(),
            // Should the code page be one of two bytes after all, a backslash may be the second.
            (_, _, Ok(name)) => (name.split_inclusive(|c: char| !c.is_ascii()).enumerate())
                .map(|(at, part)| match part.strip_prefix('\\') {
                    Some(rest) if at > 0 => format!("_{rest}"),
                    _ => part.to_owned(),
                })
                .collect(),
            _ => String::from_utf8_lossy(raw).into_owned(),
        }
    }
}

/// The detector knows no DOS code page but the Russian one, and takes an accent in another for a
/// word of its own. An accent stands beside a Latin letter, and a word mostly does not.
fn is_likely(guess: &'static Encoding, names: &[u8]) -> bool {
    let text = Vec::from_iter(guess.decode(names).0.chars());
    let is_latin = |at: usize| text.get(at).is_some_and(char::is_ascii_alphabetic);
    let foreign = (0..text.len()).filter(|&at| !text[at].is_ascii());
    let (accents, words): (Vec<_>, Vec<_>) =
        foreign.partition(|&at| is_latin(at.wrapping_sub(1)) || is_latin(at + 1));
    (!guess.is_single_byte() || guess == IBM866) && words.len() >= accents.len()
}

//! A solution's own calls in words.

use rowpuzzle_exercise::Case;
use rowpuzzle_explain::Playback;

/// The row, the calls, the first wrong step with its line, and the outcome.
pub fn solution_lines(playback: &Playback) -> Vec<String> {
    let mut lines = vec![Case::new(playback.start, playback.row.clone()).to_string()];
    lines.extend_from_slice(&playback.tree);
    if let Some(wrong) = &playback.wrong {
        lines.extend([String::new(), wrong.text.clone()]);
        lines.extend(wrong.place.and_then(|place| {
            let source = playback.sources.get(place.file)?;
            let code = source.lines.get(place.line as usize - 1)?;
            let code = code.trim().replace('\t', " ");
            Some(format!("  {}, line {}: {code}", source.name, place.line))
        }));
    }
    lines.push(playback.summary.clone());
    lines
}

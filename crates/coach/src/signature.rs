//! The line that marks a bundle or a picture as ours, with a checksum that shows whether it was edited since.

use std::ops::Range;

const MADE_BY: &str = "Made by `cargo coach ";
const CHECKSUM: &str = " Checksum: ";
const BLANK: &str = "00000000";

pub enum Found {
    AsWritten,
    Edited,
    NotOurs,
}

/// It goes in one of the first two lines, after the word that opens a comment. `arguments` are the
/// command's.
pub fn line(arguments: &str) -> String {
    format!("{MADE_BY}{arguments}`.{CHECKSUM}{BLANK}")
}

/// Fills in the checksum of a text that has the [`line`].
pub fn sign(text: &mut String) {
    let place = checksum(text).expect("it has the line");
    text.replace_range(place.clone(), BLANK);
    // FNV-1a, which is the same in every release.
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    text.replace_range(place, &format!("{:08x}", text.bytes().fold(2_166_136_261, step)));
}

/// Whether that `command` wrote it. Other line ends or a byte-order mark are no edit.
pub fn inspect(saved: &[u8], command: &str) -> Found {
    let text = runner::text::cleaned(String::from_utf8_lossy(saved));
    let head = checksum(&text).map_or("", |digits| &text[..digits.start]);
    if !head.contains(&format!("{MADE_BY}{command}")) {
        return Found::NotOurs;
    }
    let mut signed = text.clone();
    sign(&mut signed);
    if signed == text { Found::AsWritten } else { Found::Edited }
}

/// Where its digits are, if the text has the [`line`].
fn checksum(text: &str) -> Option<Range<usize>> {
    let mut line_start = 0;
    for line in text.split_inclusive('\n').take(2) {
        if line.split_once(' ').is_some_and(|(_, rest)| rest.starts_with(MADE_BY)) {
            let start = line_start + line.find(CHECKSUM)? + CHECKSUM.len();
            return Some(start..start + BLANK.len()).filter(|it| text.get(it.clone()).is_some());
        }
        line_start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_belongs_only_to_the_command_that_wrote_it() {
        let mut bundle = format!("// {}\nfn main() {{}}\n", line("bundle table"));
        sign(&mut bundle);
        assert!(matches!(inspect(bundle.as_bytes(), "bundle"), Found::AsWritten));
        assert!(matches!(inspect(bundle.as_bytes(), "table"), Found::NotOurs));
    }
}

//! HTML's `<details>`, in which a lesson folds its hints and its answers away.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

/// `markdown` with what `change` makes of the summary and the body, in place of each outermost folded
/// part. A part that is never closed runs to the end.
pub fn replace(markdown: &str, mut change: impl FnMut(&str, &str) -> String) -> String {
    let mut changed = |inside: &str| {
        let named = inside.trim_start().strip_prefix("<summary>");
        let named = named.and_then(|rest| rest.split_once("</summary>"));
        let (summary, body) = named.unwrap_or(("Answer", inside));
        change(summary.trim(), body)
    };
    let (mut kept, mut resume, mut depth) = (String::new(), 0, 0);
    for (tag, opens) in tags(markdown) {
        if depth == 0 {
            kept += &markdown[resume..tag.start];
            resume = tag.end;
        } else if depth == 1 && !opens {
            kept += &changed(&markdown[resume..tag.start]);
            resume = tag.end;
        }
        depth = if opens { depth + 1 } else { usize::saturating_sub(depth, 1) };
    }
    if depth > 0 { kept + &changed(&markdown[resume..]) } else { kept + &markdown[resume..] }
}

/// Where each `<details>` or `</details>` stands, and whether it opens a part.
fn tags(markdown: &str) -> Vec<(Range<usize>, bool)> {
    let mut tags = Vec::new();
    // Only the parser knows a real tag from one that is quoted in code.
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let (Event::Html(_) | Event::InlineHtml(_)) = event else { continue };
        let html = markdown[range.clone()].to_ascii_lowercase();
        for (offset, _) in html.match_indices('<') {
            let tag = html[offset..].split_inclusive('>').next().unwrap_or_default();
            let (start, opens) = (range.start + offset, tag.starts_with("<details"));
            if opens || tag.starts_with("</details") {
                tags.push((start..start + tag.len(), opens));
            }
        }
    }
    tags
}

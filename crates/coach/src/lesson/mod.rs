//! Shows a lesson, or another page of the course, in a terminal.

mod alternatives;
mod columns;
mod details;
mod page;
mod pager;
mod render;

use anyhow::Result;
use console::Term;
use runner::terminal::{self, WIDTH};

pub use page::{COURSE, Page, problem_name};
pub use pager::pause;

use crate::learner::is_at_a_terminal;
use crate::progress::Progress;

/// Where a lesson starts to give its answer away.
const SPOILER: &str = "\n## The pattern\n";
/// How the summary of a folded hint starts.
const HINT: &str = "Hint";

impl Page<'_> {
    /// Shows how to get each folded part in its place, and pauses before an answer that the learner
    /// has yet to find. Says whether the page was read to its end.
    pub fn show(&self) -> Result<bool> {
        let mut hints = 0;
        let markdown = details::replace(&self.markdown, |summary, _| {
            hints += usize::from(summary.starts_with(HINT));
            let flag = match hints {
                _ if !summary.starts_with(HINT) => "--answer".to_owned(),
                1 => "--hint".to_owned(),
                _ => format!("--hint={hints}"),
            };
            format!("{summary}: `{} learn {} {flag}`", terminal::coach(), self.name)
        });
        let is_secret = is_at_a_terminal() && !Progress::read(self.workspace).has(self.name);
        let Some(place) = markdown.find(SPOILER).filter(|_| is_secret) else {
            return pager::show(&self.rendered(&markdown));
        };
        let (question, answer) = markdown.split_at(place);
        Ok(pager::show(&self.rendered(question))?
            && pager::pause_before_the_answer()?
            && pager::show(&self.rendered(answer))?)
    }

    /// The same, with all that is folded and with no pause.
    pub fn show_with_answers(&self) -> Result<bool> {
        pager::show(&self.rendered(&unfolded(&self.markdown)))
    }

    /// In order, and ready to print. A user's own page may have none.
    pub fn hints(&self) -> Vec<String> {
        let mut hints = Vec::new();
        details::replace(&self.markdown, |summary, body| {
            if summary.starts_with(HINT) {
                hints.push(self.rendered(&format!("**{summary}:** {}", unfolded(body).trim())));
            }
            String::new()
        });
        hints
    }

    pub fn rendered(&self, markdown: &str) -> String {
        let width = Term::stdout().size_checked().map_or(WIDTH, |size| WIDTH.min(size.1.into()));
        render::page(markdown, width, &|link| self.follow(link))
    }
}

fn unfolded(markdown: &str) -> String {
    details::replace(markdown, |summary, body| format!("{summary} {}", unfolded(body)))
}

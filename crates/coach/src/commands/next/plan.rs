//! Which problem comes next. A problem is open until the learner has passed it.

use anyhow::Result;
use runner::terminal::{self, wrong_call};
use runner::workspace::Workspace;

use crate::learner;
use crate::lesson::problem_name;
use crate::progress::Progress;
use crate::route::{self, Step};

pub struct Plan<'a> {
    workspace: &'a Workspace,
    steps: Vec<Step<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let mut steps = route::steps(workspace);
        // A user may number a problem of their own, but only the course has lessons to go through.
        steps.retain(|step| course::find(step.name()).is_some());
        Self { workspace, steps }
    }

    pub fn named(&self, typed: &str) -> Result<Step<'a>> {
        // Elsewhere a crate such as `poj1` comes before lesson 1, but `next` has only the course.
        let has_that_number =
            |step: &&Step| matches!(step, Step::Lesson(number, _) if typed.parse() == Ok(*number));
        if let Some(&step) = self.steps.iter().find(has_that_number) {
            return Ok(step);
        }
        let (coach, name) = (terminal::coach(), problem_name(self.workspace, typed)?);
        self.steps.iter().copied().find(|step| step.name() == name).ok_or_else(|| {
            wrong_call(format!(
                "{name} is your own problem, and `next` has only those of the course. To have \
                 yours checked on each save: {coach} check {name} --watch"
            ))
        })
    }

    /// The first open problem from where the learner left off. Those that were skipped come last.
    pub fn resumed(&self) -> Option<Step<'a>> {
        let place = learner::place(self.workspace).unwrap_or_default();
        self.open_from(&place).next().or_else(|| self.open().next())
    }

    /// The open problems, in order.
    pub fn open(&self) -> impl Iterator<Item = Step<'a>> {
        self.open_from(self.steps.first().map_or("", |step| step.name()))
    }

    pub fn after(&self, step: Step) -> Option<Step<'a>> {
        self.open_from(step.name()).find(|later| later.name() != step.name())
    }

    /// The next new game, if the lessons before it only repeat one that has been passed.
    pub fn skip_from(&self, step: Step) -> Option<Step<'a>> {
        let progress = Progress::read(self.workspace);
        let is_a_repeat = |step: &Step| {
            let original = self.workspace.problem(step.name()).ok().and_then(|it| it.repeats);
            original.is_some_and(|name| progress.has(&name))
        };
        let next = self.after(step).filter(is_a_repeat)?;
        self.open_from(next.name()).find(|step| !is_a_repeat(step))
    }

    pub fn is_begun(&self) -> bool {
        self.open().count() < self.steps.len()
    }

    /// The problem of that name and those after it, as far as they are open.
    fn open_from(&self, name: &str) -> impl Iterator<Item = Step<'a>> {
        let progress = Progress::read(self.workspace);
        let onward = self.steps.iter().copied().skip_while(move |step| step.name() != name);
        onward.filter(move |step| !progress.has(step.name()))
    }
}

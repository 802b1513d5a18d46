//! A whole program: the loop over the cases, the one function, and the printing of what it gives.

use itertools::Itertools;
use layout::{Columns, Framing, Kind, Layout, Limits};
use patterns::{Formula, Goal};

use crate::fields::{Variable, variables};
use crate::names::{self, literal};
use crate::reading::reading;
use crate::syntax::*;
use crate::{formula, library};

const NO_OUTLINE: &str =
    "to have a program written, declare the input with `layout!`, as crates/coach/RULES.md shows";
const OTHER_ANSWER: &str = "`guess` finds only who wins one game, and this problem asks for more. Run it \
    without -o, and write the rest into the program that `start` gives you";
const NO_COLUMNS: &str = "a formula takes numbers and lists of one length, and this input has more";
const TOO_WIDE: &str =
    "at the statement's limits this formula may need more than 127 bits: write it as a .py file";

/// What a program has to read and print.
pub struct Format<'a> {
    pub layout: &'a Layout,
    pub framing: Framing,
    /// The words for the first player and the second, if the answer is the winner.
    pub winners: Option<[&'a str; 2]>,
    /// Whether a case has several games, each with a winner.
    pub has_rounds: bool,
    /// What stands before and after a case's number.
    pub label: Option<(&'a str, &'a str)>,
}

impl Format<'_> {
    /// A program whose one function is still to be filled in.
    pub fn starter(&self, language: Language) -> Result<String, String> {
        let parts = self.layout.outline.as_ref().ok_or(NO_OUTLINE)?;
        let variables = variables(parts, &Limits::of(self.layout), WHOLE);
        let queries = variables.iter().find(|it| matches!(it.part.kind, Kind::Queries));
        let wins = "whether the player who moves first wins";
        let (task, stub) = match self.winners {
            Some(_) if !self.has_rounds => (wins, TRUE),
            Some(_) if queries.is_some() => (&*format!("for each query, {wins}"), TRUE_FOR_EACH),
            Some(_) => (&*format!("for each game of the case, {wins}"), ONE_TRUE),
            None if self.label.is_some() => ("the text to print after this case's number", NO_TEXT),
            None => ("the text to print for this case, without the line end", NO_TEXT),
        };
        let stub = language.say(stub, &[queries.map_or("", |queries| &queries.name)]);
        let legend = variables.iter().filter_map(Variable::legend).join("\n");
        let comment = names::comment(&format!("FILL IN: {task}.\n{legend}"), language);
        let function = self.function(language, &variables, &language.say(GIVE, &[&stub]));
        self.program(language, &variables, vec![comment + &function])
    }

    /// A program that answers by the formula, with `comment` at its top. The formula takes the
    /// numbers of the layout's [`Columns`], and then their lists.
    pub fn with_formula(
        &self,
        language: Language,
        formula: &Formula,
        comment: &str,
    ) -> Result<String, String> {
        let parts = self.layout.outline.as_ref().ok_or(NO_OUTLINE)?;
        if self.has_rounds || self.winners.is_none() && formula.goal == Goal::Loses {
            return Err(OTHER_ANSWER.into());
        }
        let columns = Columns::of(self.layout).ok_or(NO_COLUMNS)?;
        let variables = variables(parts, &Limits::of(self.layout), NUMBER);
        let number = match (language, formula.bits()) {
            (Language::Python, _) | (Language::Cpp, ..64) | (Language::Rust, ..=64) => {
                NUMBER_OF_64_BITS
            }
            (_, ..128) => NUMBER_OF_128_BITS,
            _ => return Err(TOO_WIDE.into()),
        };
        let arguments = formula::arguments(&columns, &variables, language);
        let call = format!("{}({arguments})", formula.goal.name());
        let (value, give, words) = match &formula.goal {
            Goal::Loses => (language.say(NOT, &[&call]), GIVE, &[][..]),
            Goal::Number | Goal::Grundy => (language.say(NUMBER_AS_TEXT, &[&call]), GIVE, &[][..]),
            Goal::Words(words) => (call, GIVE_ONE_OF, &words[..]),
        };
        let body = language.say(give, &[&value, &words.iter().map(|it| literal(it)).join(", ")]);

        let own = formula::definitions(formula, language);
        let mut definitions = vec![language.say(number, &[]).trim_end().to_owned()];
        definitions.extend(library::needed_by(&format!("{} {value}", own.join(" ")), language));
        definitions.extend(own);
        // A second program's answers are texts, even where they name the winner.
        let format =
            Self { winners: self.winners.filter(|_| formula.goal == Goal::Loses), ..*self };
        definitions.push(format.function(language, &variables, &body));
        let program = format.program(language, &variables, definitions)?;
        Ok(names::comment(comment, language) + "\n" + &program)
    }

    fn function_name(&self) -> &'static str {
        if self.winners.is_some() { "first_wins" } else { "answer" }
    }

    fn function(&self, language: Language, variables: &[Variable], body: &str) -> String {
        let result = match self.winners {
            Some(_) => language.type_name(BOOL, self.has_rounds.into()),
            None => language.type_name(TEXT, 0),
        };
        let given = variables.iter().skip(self.layout.omits_count.into());
        let parameters = given.map(|it| language.parameter(&it.name, it.item, it.lists)).join(", ");
        language.say(FUNCTION, &[self.function_name(), &parameters, &result, body])
    }

    fn program(
        &self,
        language: Language,
        variables: &[Variable],
        mut definitions: Vec<String>,
    ) -> Result<String, String> {
        let reading = reading(self.layout, self.framing, variables, language)?;
        // The printing is left out here, since a user's text may have the name of a function.
        definitions.extend(library::needed_by(&self.for_each_case(language, &reading), language));
        let case = format!("{reading}\n{}", self.printing(language, variables));
        let mut main = self.for_each_case(language, &case);
        if self.label.is_some() {
            main = format!("{}\n{main}", language.say(DEFINE_CASE_NUMBER, &[]));
        }
        definitions.retain(|definition| !definition.is_empty());
        let definitions = definitions.join(&language.say(GAP, &[]));
        Ok(language.say(PROGRAM, &[&definitions, &main, &library::imports(&definitions)]))
    }

    fn for_each_case(&self, language: Language, body: &str) -> String {
        match self.framing {
            Framing::OneCase => body.to_owned(),
            Framing::Counted => {
                let whole = &language.type_name(WHOLE, 0);
                let count =
                    language.say(DEFINE, &["cases", whole, &language.say(READ_NUMBER, &[whole])]);
                count + "\n" + &language.say(REPEAT, &["case_index", whole, "cases", "cases", body])
            }
            _ => language.say(WHILE, &[&language.say(HAS_MORE, &[]), body]),
        }
    }

    fn printing(&self, language: Language, variables: &[Variable]) -> String {
        let argument = |variable: &Variable| match variable.is_number() {
            true => variable.name.clone(),
            false => language.say(BORROW, &[&variable.name]),
        };
        let given = variables.iter().skip(self.layout.omits_count.into());
        let call = format!("{}({})", self.function_name(), given.map(argument).format(", "));
        let print = |text: &str| language.say(PRINT, &[text]);
        let answer = match &self.winners.map(|words| words.map(literal)) {
            Some([first, second]) if self.has_rounds => {
                let winner = language.say(CHOOSE, &["wins", first, second]);
                language.say(FOR_EACH_WIN, &[&call, &print(&winner)])
            }
            Some([first, second]) => print(&language.say(CHOOSE, &[&call, first, second])),
            None => print(&call),
        };
        let Some((before, after)) = self.label else { return answer };
        language.say(PRINT_LABEL, &[&literal(before), &literal(after)]) + "\n" + &answer
    }
}

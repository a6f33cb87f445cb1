//! Joins the messages of a step into sentences.

use super::{Key, Message, Voice};

impl Voice<'_> {
    /// A sentence for each reason, with any conclusion of its own. The last leads to the answer.
    pub fn reasoning(&self, reasons: &[Message], answer: &[Message]) -> String {
        let goes_on = |last: &Message, next: &Message| {
            next.is_aside()
                || next.as_answer().is_some()
                || is_within(next, last)
                || follows_from(next, last)
        };
        let conclusions = |run: &[Message]| run.iter().filter_map(Message::as_answer).collect();
        let mut runs: Vec<(&[Message], Vec<Message>)> =
            reasons.chunk_by(goes_on).map(|run| (run, conclusions(run))).collect();
        let Some(((_, last), earlier)) = runs.split_last_mut() else {
            return self.sentence(&self.clauses(answer));
        };
        // Said again, a part of the answer would seem to follow from the last reason.
        let is_said = |part: &&Message| earlier.iter().any(|(_, then)| then.contains(part));
        last.extend(answer.iter().filter(|part| !is_said(part)).cloned());
        self.chain(Key::Sentences, runs.iter().map(|(run, then)| self.infer(run, then)))
    }

    fn infer(&self, run: &[Message], conclusions: &[Message]) -> String {
        let ((key, text), more) = (self.reason(run), self.clauses(conclusions));
        let apart =
            |more| self.phrase(Key::Sentences, &[&self.sentence(&text), &self.sentence(more)]);
        match key {
            _ if conclusions.is_empty() => self.sentence(&text),
            Key::LongReasoning | Key::OutOfTime => apart(&more),
            // What follows a premise rests on more than that premise.
            Key::CannotBe
            | Key::MustBe
            | Key::NeitherCanBe
            | Key::NoneCanBe
            | Key::TakenInHouse
            | Key::TakenInCage
            | Key::DigitIs
            | Key::CannotShare
            | Key::MoreThanSum
            | Key::LessThanSum => apart(&self.phrase(Key::Therefore, &[&more])),
            _ => self.sentence(&self.phrase(Key::So, &[&text, &more])),
        }
    }

    /// The main message of a run, after the cage that it is within and before its asides.
    fn reason(&self, run: &[Message]) -> (Key, String) {
        if let [cage, next, ..] = run
            && is_within(next, cage)
        {
            let (name, (key, text)) =
                (self.argument(&cage.arguments[0], ""), self.reason(&run[1..]));
            return (key, self.phrase(Key::Within, &[&name, &text]));
        }
        if let [taken, list, ..] = run
            && follows_from(list, taken)
        {
            return (taken.key, self.phrase(Key::So, &[&self.clause(taken), &self.clause(list)]));
        }
        let (text, asides) = (self.in_notation(&run[0]), run.iter().filter(|it| it.is_aside()));
        match self.chain(Key::Clauses, asides.map(|it| self.clause(it))) {
            asides if asides.is_empty() => (run[0].key, text),
            asides => (run[0].key, self.phrase(Key::Aside, &[&text, &asides])),
        }
    }

    fn in_notation(&self, message: &Message) -> String {
        match message.key {
            Key::CageCombinations if self.is_for_forum => {
                let [cage, ways] = [0, 2].map(|index| self.argument(&message.arguments[index], ""));
                self.phrase(Key::ForumCombinations, &[&cage, &ways])
            }
            // Braces would say that the order is free.
            Key::OrdersWith | Key::OrdersLeft => {
                Voice { is_for_forum: false, ..*self }.clause(message)
            }
            _ => self.clause(message),
        }
    }
}

/// Whether `cage` only names the cage in which the cells of a message lie.
fn is_within(message: &Message, cage: &Message) -> bool {
    let cells = message.cells().zip(cage.cells());
    cage.is(Key::CageIs)
        && !message.is_taken()
        && cells.is_some_and(|(own, all)| own.is_subset(all))
}

/// Whether a cage's combinations are those that are left once some digits are `taken`.
fn follows_from(list: &Message, taken: &Message) -> bool {
    taken.is_taken() && list.is(Key::CageCombinations) && list.cells() == taken.cells()
}

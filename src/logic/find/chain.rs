//! A short chain: from a supposed digit, one link leads to the next, and the last contradicts it.
//! Each link uses only the link before it and the real board, so unlike a trial it has no branches.
//!
//! r1c1 has the candidates `12` and r2c2 has `13`. A 5-cage covers r1c5, with `12`, and r2c5, with
//! `34`. If r1c1 is 1, then r2c2 is 3, so the cage is 1+4 with its 1 in r1c5. So r1c1 cannot be 1.

use super::implications::{Link, Rule, Rules, starts};
use super::prelude::*;
use crate::limits::Stop;
use crate::logic::board::Effect;
use crate::logic::reason::Deduction;
use crate::logic::technique::Technique;
use std::collections::BTreeMap;

const MAX_LINKS: usize = 4;
/// A chain starts in a cell with at most so many candidates.
const MAX_CANDIDATES: usize = 3;

/// The shortest chain. The solution only saves starting from the digits that cannot fail.
pub fn find(
    board: &Board,
    memo: &mut Memo,
    rules: &Rules,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    let starts = starts(board, solution, 0..=MAX_CANDIDATES);
    let mut graph = Graph { board, rules, indexes: BTreeMap::new(), nodes: Vec::new() };
    let mut searches: Vec<ChainSearch> =
        starts.into_iter().map(|it| ChainSearch::new(&mut graph, it)).collect();
    for _ in 0..MAX_LINKS {
        for search in searches.iter_mut().take_while(|_| board.layout.work.allows_supposing()) {
            if let Some(links) = search.lengthen(&mut graph, memo)? {
                return Ok(Some(rules.refutation(Technique::Chain, search.start, &links)));
            }
        }
    }
    Ok(None)
}

/// The links out of each effect, worked out when they are first wanted.
struct Graph<'a> {
    board: &'a Board<'a>,
    rules: &'a Rules,
    indexes: BTreeMap<Effect, usize>,
    nodes: Vec<Node>,
}

struct Node {
    effect: Effect,
    /// Each rule that leads on, with the node that it leads to.
    edges: Option<Vec<(Rule, usize)>>,
}

impl Graph<'_> {
    fn node(&mut self, effect: Effect) -> usize {
        *self.indexes.entry(effect).or_insert_with_key(|effect| {
            self.nodes.push(Node { effect: effect.clone(), edges: None });
            self.nodes.len() - 1
        })
    }

    fn expand(&mut self, node: usize, memo: &mut Memo) -> Result<(), Stop> {
        if self.nodes[node].edges.is_none() {
            memo.meter.check()?;
            let mut after = self.board.after(&self.nodes[node].effect);
            let links = self.rules.links(self.board, &mut after, memo)?;
            let edges = links.into_iter().map(|link| (link.rule, self.node(link.effect))).collect();
            self.nodes[node].edges = Some(edges);
        }
        Ok(())
    }

    /// Whether a node is a dead end, or rules out a candidate.
    fn contradicts(&self, node: usize, (cell, digit): (usize, u8)) -> bool {
        let effect = &self.nodes[node].effect;
        match effect.placement {
            Some((other, placed)) if other == cell => placed != digit,
            Some((other, placed)) => {
                placed == digit && self.board.layout.peers[other].contains(cell)
            }
            None => effect.is_empty() || effect.removed_from(cell).contains(digit),
        }
    }
}

/// The nodes that one start reaches, breadth first.
struct ChainSearch {
    start: (usize, u8),
    /// For each, the rule that led to it and the node before.
    reached: BTreeMap<usize, Option<(Rule, usize)>>,
    front: Vec<usize>,
}

impl ChainSearch {
    fn new(graph: &mut Graph, start: (usize, u8)) -> Self {
        let node = graph.node(Effect::placing(start.0, start.1));
        Self { start, reached: BTreeMap::from([(node, None)]), front: vec![node] }
    }

    /// Goes one link further, and gives the links of a chain if one ends there.
    fn lengthen(&mut self, graph: &mut Graph, memo: &mut Memo) -> Result<Option<Vec<Link>>, Stop> {
        memo.meter.check()?;
        for node in std::mem::take(&mut self.front) {
            graph.expand(node, memo)?;
            for &(rule, next) in graph.nodes[node].edges.iter().flatten() {
                if self.reached.contains_key(&next) {
                    continue;
                }
                self.reached.insert(next, Some((rule, node)));
                if graph.contradicts(next, self.start) {
                    return Ok(Some(self.links_to(next, graph)));
                }
                self.front.push(next);
            }
        }
        Ok(None)
    }

    fn links_to(&self, mut node: usize, graph: &Graph) -> Vec<Link> {
        let rule = Rule::Pattern(Pattern::Cell(self.start.0));
        let mut links = vec![Link { rule, effect: Effect::default() }];
        while let Some((rule, before)) = self.reached[&node] {
            links.push(Link { rule, effect: graph.nodes[node].effect.clone() });
            node = before;
        }
        links.reverse();
        links
    }
}

//! The late inliner's decisions. First it takes the small functions that are declared `inline`. Then it takes each
//! function that can be inlined at all its calls without the file growing, above all a `static` one that is called once.
//!
//! No code is copied yet. Each call is a [`Site`], and inlining one makes new sites of the calls in its callee.
//! The limits are the defaults of the `--param`s that they are named for.

use std::rc::Rc;

use base::{Level, Map, Rule, Switch};
use gimple::summary::Runs;
use gimple::{Function, PlannedCall};
use passes::WholeFile;
use tree::{Storage, Trees};

use super::calls::{CallEdge, CallGraph};
use crate::body::Body;
use crate::inline::estimate::{Specialised, size_alone};
use crate::inline::limits::{frame_size, greatest_frame, is_forbidden};
use crate::inline::{obstacle_at, obstacle_in, rules};
use crate::size;

const MAX_INLINE_INSNS_SINGLE: i32 = 70;
const MAX_CALLED_ONCE_INSNS: i32 = 4000;
const MAX_CALLED_ONCE_LOOP_DEPTH: usize = 6;
/// Past this size a function may only double.
const LARGE_FUNCTION_INSNS: i32 = 2700;
/// In percent, of the whole file or of `LARGE_UNIT_INSNS` if that is more.
const INLINE_UNIT_GROWTH: i32 = 40;
const LARGE_UNIT_INSNS: i32 = 10_000;

/// A call, where it will stand once all that has been decided is inlined.
#[derive(Clone, Copy)]
struct Site {
    /// Its frequency and its loop depth count from the start of `host`.
    edge: CallEdge,
    /// The function that it will stand in.
    host: usize,
    /// The inlined site that has brought it there.
    within: Option<usize>,
    is_inlined: bool,
    why: Rule,
}

/// A function, with all that is to be inlined into it so far.
struct Host {
    own_size: i32,
    growth: i32,
    /// In bytes.
    own_frame: u64,
    frame: u64,
    sites: Vec<usize>,
    /// The sites that call it.
    callers: Vec<usize>,
    /// Its body cannot be copied to any call.
    has_obstacle: bool,
    /// Nothing calls it any more.
    is_gone: bool,
}

struct Inliner<'a> {
    trees: &'a mut Trees,
    file: &'a WholeFile,
    hosts: Vec<Host>,
    sites: Vec<Site>,
}

pub(super) fn plan(trees: &mut Trees, file: &mut WholeFile, graph: &CallGraph) {
    let host = |function| {
        let own_frame = frame_size(trees, function);
        let own_size = size_alone(trees, function);
        Host {
            own_size,
            growth: 0,
            own_frame,
            frame: own_frame,
            sites: Vec::new(),
            callers: Vec::new(),
            has_obstacle: obstacle_in(trees, function).is_some(),
            is_gone: false,
        }
    };
    let hosts = file.functions.iter().map(host).collect();
    let mut inliner = Inliner { trees, file, hosts, sites: Vec::new() };
    let is_for_debugging = inliner.trees.level == Level::Og;
    let why = if is_for_debugging { rules::NOT_INLINED_FOR_DEBUGGING } else { rules::NOT_INLINED_SWITCHED_OFF };
    for &edge in graph.calls.iter().flatten() {
        inliner.add(Site { edge, host: edge.caller, within: None, is_inlined: false, why });
    }
    if !is_for_debugging && !inliner.trees.is_on(Switch::NoInline) {
        inliner.take_small_functions();
        if !inliner.trees.is_on(Switch::NoInlineFunctionsCalledOnce) {
            inliner.take_whole_functions();
        }
    }
    let plans = inliner.into_plans();
    for (function, calls) in file.functions.iter_mut().zip(plans) {
        function.plan.calls = calls;
    }
}

impl<'a> Inliner<'a> {
    fn add(&mut self, site: Site) -> usize {
        let id = self.sites.len();
        self.hosts[site.host].sites.push(id);
        self.hosts[site.edge.callee].callers.push(id);
        self.sites.push(site);
        id
    }

    fn function(&self, position: usize) -> &'a Function {
        &self.file.functions[position]
    }

    /// The calls to a function that are still calls.
    fn calls_to(&self, callee: usize) -> impl Iterator<Item = usize> {
        let is_left = |&id: &usize| !self.sites[id].is_inlined && !self.hosts[self.sites[id].host].is_gone;
        self.hosts[callee].callers.iter().rev().copied().filter(is_left)
    }

    /// The site, and the inlined ones around it.
    fn outwards(&self, id: usize) -> impl Iterator<Item = &Site> {
        std::iter::successors(Some(&self.sites[id]), |site| site.within.map(|outer| &self.sites[outer]))
    }

    fn can_go(&self, position: usize) -> bool {
        !self.file.exposed.contains(&self.function(position).decl)
    }

    fn size_of_call(&self, id: usize) -> i32 {
        let edge = self.sites[id].edge;
        size::of_stmt(self.trees, self.function(edge.caller), edge.stmt)
    }

    fn specialised(&self, id: usize) -> Specialised<'a> {
        let edge = self.sites[id].edge;
        let call = self.function(edge.caller)[edge.stmt].as_call().expect("a site is a call");
        Specialised::new(self.function(edge.callee), call)
    }

    /// How many instructions inlining a site adds. `None` if it is more than `limit`.
    fn growth_up_to(&mut self, id: usize, limit: i32) -> Option<i32> {
        let saved = self.size_of_call(id) - self.hosts[self.sites[id].edge.callee].growth;
        Some(self.specialised(id).size_up_to(self.trees, limit + saved)? - saved)
    }

    /// No copy is larger than its original, so few have to be measured.
    fn adds_more_than(&mut self, id: usize, limit: i32) -> bool {
        self.size_of(self.sites[id].edge.callee) > limit && self.growth_up_to(id, limit).is_none()
    }

    /// Whether the file grows if a function is inlined at all its calls.
    fn grows_file(&mut self, callee: usize) -> bool {
        let calls: Vec<_> = self.calls_to(callee).collect();
        let host = &self.hosts[callee];
        let is_emitted = self.trees[self.function(callee).decl].storage != Storage::External;
        let freed = if is_emitted && self.can_go(callee) { host.own_size + host.growth } else { 0 };
        let mut room = freed + calls.iter().map(|&id| self.size_of_call(id) - host.growth).sum::<i32>();
        !calls
            .into_iter()
            .all(|id| self.specialised(id).size_up_to(self.trees, room).inspect(|size| room -= size).is_some())
    }

    /// Why a site cannot be inlined, however much that would pay.
    fn hindrance(&mut self, id: usize) -> Option<Rule> {
        let Site { edge, host, .. } = self.sites[id];
        let callee = self.function(edge.callee);
        if is_forbidden(self.trees, self.function(host), callee) {
            return Some(rules::NOT_INLINED_FORBIDDEN);
        }
        if self.outwards(id).any(|site| site.edge.caller == edge.callee) {
            return Some(rules::NOT_INLINED_IN_CYCLE);
        }
        let is_unsuitable = self.hosts[edge.callee].has_obstacle
            || obstacle_at(self.trees, self.function(edge.caller), edge.stmt, callee).is_some();
        if is_unsuitable || self.function(host).calls_setjmp {
            return Some(rules::NOT_INLINED_UNSUITABLE);
        }
        let around = || self.outwards(id).map(|site| &self.hosts[site.edge.caller]);
        let frame = self.frame_with(id);
        let largest_frame = around().map(|it| it.own_frame).max().unwrap_or(0);
        if self.hosts[edge.callee].frame > 0 && frame > greatest_frame(largest_frame).max(self.hosts[host].frame) {
            return Some(rules::NOT_INLINED_LARGE_FRAME);
        }
        let largest = around().map(|it| it.own_size).fold(self.hosts[edge.callee].own_size, i32::max);
        let room = LARGE_FUNCTION_INSNS.max(2 * largest) - self.size_of(host);
        self.adds_more_than(id, room.max(0)).then_some(rules::NOT_INLINED_LARGE_CALLER)
    }

    fn size_of(&self, host: usize) -> i32 {
        self.hosts[host].own_size + self.hosts[host].growth
    }

    /// How deep the stack gets in a site's callee, once that is inlined.
    fn frame_with(&self, id: usize) -> u64 {
        let below: u64 = self.outwards(id).map(|site| self.hosts[site.edge.caller].own_frame).sum();
        below + self.hosts[self.sites[id].edge.callee].frame
    }

    /// Whether a call is thought to run often enough for its speed to matter more than its size.
    fn is_hot(&self, site: Site) -> bool {
        let is_callee_rare = self.function(site.edge.callee).summary.runs <= Runs::Once;
        match self.function(site.host).summary.runs {
            _ if is_callee_rare => false,
            Runs::Hardly => false,
            Runs::Once => site.edge.frequency >= 1.5,
            Runs::Normally => site.edge.frequency > 0.001,
            Runs::Often => true,
        }
    }

    /// Callees come first, so a function is weighed with what has been inlined into it.
    fn take_small_functions(&mut self) {
        let size: i32 = self.hosts.iter().map(|host| host.own_size).sum();
        let greatest = size.max(LARGE_UNIT_INSNS);
        let mut room = greatest + greatest / 100 * INLINE_UNIT_GROWTH - size;
        let mut rarely_worth = Map::default();
        let mut id = 0;
        while let Some(&site) = self.sites.get(id) {
            let callee = site.edge.callee;
            if self.function(callee).inline && !site.is_inlined && !self.hosts[site.host].is_gone {
                let growth = self.growth_up_to(id, MAX_INLINE_INSNS_SINGLE - 1);
                let mut grows_file =
                    |this: &mut Self| *rarely_worth.entry(callee).or_insert_with(|| this.grows_file(callee));
                let refusal = self.hindrance(id).or_else(|| match growth {
                    None => Some(rules::NOT_INLINED_FAR_TOO_LARGE),
                    Some(..=0) => None,
                    Some(growth) if growth > room => Some(rules::NOT_INLINED_LARGE_CALLER),
                    Some(_) => (!self.is_hot(site) && grows_file(self)).then_some(rules::NOT_INLINED_RARE),
                });
                match refusal {
                    Some(why) => self.sites[id].why = why,
                    None => {
                        room -= growth.unwrap_or(0);
                        self.inline(id, rules::INLINED_AS_DECLARED);
                    }
                }
            }
            id += 1;
        }
    }

    /// The function that is defined last is weighed first.
    fn take_whole_functions(&mut self) {
        let mut order: Vec<_> = (0..self.hosts.len()).collect();
        order.sort_by_key(|&position| std::cmp::Reverse(self.function(position).order));
        for callee in order {
            let calls: Vec<_> = self.calls_to(callee).collect();
            let hindrances: Vec<_> = calls.iter().map(|&id| self.hindrance_to_whole(id)).collect();
            let is_recursive = calls.iter().any(|&id| self.sites[id].host == callee);
            let refusal = if is_recursive {
                Some(rules::NOT_INLINED_IN_CYCLE)
            } else if self.grows_file(callee) {
                Some(rules::NOT_INLINED_FILE_GROWS)
            } else {
                hindrances.iter().any(Option::is_some).then_some(rules::NOT_INLINED_OTHER_CALL)
            };
            let is_only_call = calls.len() == 1 && self.can_go(callee);
            for (id, hindrance) in calls.into_iter().zip(hindrances) {
                match hindrance.or(refusal) {
                    // The reason that was found for it as a small function tells more.
                    Some(_) if self.function(callee).inline => {}
                    Some(why) => self.sites[id].why = why,
                    None if is_only_call => self.inline(id, rules::INLINED_ONLY_CALL),
                    None => self.inline(id, rules::INLINED_EVERYWHERE),
                }
            }
        }
    }

    fn hindrance_to_whole(&mut self, id: usize) -> Option<Rule> {
        let site = self.sites[id];
        self.hindrance(id).or_else(|| {
            if site.edge.loop_depth > MAX_CALLED_ONCE_LOOP_DEPTH {
                return Some(rules::NOT_INLINED_DEEP_IN_LOOPS);
            }
            self.adds_more_than(id, MAX_CALLED_ONCE_INSNS).then_some(rules::NOT_INLINED_LARGE_CALLER)
        })
    }

    fn inline(&mut self, id: usize, why: Rule) {
        let Site { edge, host, .. } = self.sites[id];
        self.hosts[host].growth += self.growth_up_to(id, i32::MAX / 4).unwrap_or(0);
        self.hosts[host].frame = self.hosts[host].frame.max(self.frame_with(id));
        self.sites[id] = Site { is_inlined: true, why, ..self.sites[id] };

        let callee = self.function(edge.callee);
        let reached = self.specialised(id).reached_blocks(self.trees);
        let mut copies = Map::default();
        for old in self.hosts[edge.callee].sites.clone() {
            let site = self.sites[old];
            let within = match site.within {
                Some(outer) => copies.get(&outer).copied(),
                None => callee.block_of(site.edge.stmt).filter(|block| reached.contains(block)).map(|_| id),
            };
            if within.is_some() {
                let frequency = site.edge.frequency * edge.frequency;
                let edge = CallEdge { frequency, loop_depth: site.edge.loop_depth + edge.loop_depth, ..site.edge };
                copies.insert(old, self.add(Site { edge, host, within, ..site }));
            }
        }
        self.forget_settled_calls(edge.callee);
    }

    /// A function goes with its last call. Only the end of the list is looked at, so that this takes no search.
    fn forget_settled_calls(&mut self, callee: usize) {
        while let Some(&last) = self.hosts[callee].callers.last() {
            if !self.sites[last].is_inlined && !self.hosts[self.sites[last].host].is_gone {
                return;
            }
            self.hosts[callee].callers.pop();
        }
        self.hosts[callee].is_gone = self.can_go(callee);
    }

    fn into_plans(self) -> Vec<Vec<PlannedCall>> {
        let Inliner { trees, file, hosts, sites } = self;
        let mut bodies: Map<usize, Rc<Function>> = Map::default();
        let mut body_of = |callee: usize| {
            let prepare = || {
                let mut copy = file.functions[callee].clone();
                Body::alone(trees, &mut copy).normalise_loops();
                copy.settle(trees);
                // Before GCC compiles a function that is inlined too, it sets a copy aside, which lists its locals backwards.
                if !hosts[callee].is_gone {
                    copy.locals.reverse();
                }
                Rc::new(copy)
            };
            bodies.entry(callee).or_insert_with(prepare).clone()
        };
        let mut plan_of = |host: &Host| {
            let ids = if host.is_gone { &[][..] } else { &host.sites };
            let planned = ids.iter().map(|&id| sites[id]).map(|site| PlannedCall {
                within: site.within.and_then(|outer| ids.binary_search(&outer).ok()),
                stmt: site.edge.stmt,
                callee: file.functions[site.edge.callee].decl,
                body: site.is_inlined.then(|| body_of(site.edge.callee)),
                why: site.why,
                size: hosts[site.edge.callee].own_size + hosts[site.edge.callee].growth,
            });
            planned.collect()
        };
        hosts.iter().map(&mut plan_of).collect()
    }
}

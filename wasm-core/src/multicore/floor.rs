//! The whole design during one cycle, with every busy unit ticked to that cycle.

use super::divider::{Divider, DividerAction, ITERATIONS};
use super::ladder::LadderCore;
use super::{CORE_TICKS_PER_CYCLE, Job, Passage, Timetable};
use crate::machines::KeyBit;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CoreStage {
    Ladder,
    /// It waits for a divider.
    Queued,
    /// It waits for the end of its division.
    Held,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoreView {
    pub job: usize,
    pub stage: CoreStage,
    /// Cycles of the core's own clock.
    pub ticks: u32,
    pub key_bit: Option<KeyBit>,
    /// X and Z in hex.
    pub point: [String; 2],
}

#[derive(Serialize, Tsify)]
pub struct DividerView {
    pub job: usize,
    pub cycles: u32,
    pub action: DividerAction,
    pub iterations: u32,
    /// a, b, u and v in hex.
    pub registers: [String; 4],
    /// The lengths of a and b in bits after each iteration so far.
    pub lengths: [Vec<u32>; 2],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Floor {
    pub cycle: u32,
    /// How many jobs have got this far. Jobs never overtake each other.
    pub arrived: usize,
    pub loaded: usize,
    pub done: usize,
    pub next_core: usize,
    pub cores: Vec<Option<CoreView>>,
    /// The cores that wait for a divider, the first in line first.
    pub queue: Vec<usize>,
    pub dividers: Vec<Option<DividerView>>,
}

/// Keeps the cores between views, so that playing ticks each cycle only once.
pub struct Viewer {
    pub timetable: Timetable,
    cores: Vec<Option<(usize, LadderCore)>>,
}

impl Viewer {
    pub fn new(timetable: Timetable) -> Self {
        Self { cores: (0..timetable.design.cores).map(|_| None).collect(), timetable }
    }

    pub fn floor(&mut self, jobs: &[Job], cycle: u32) -> Floor {
        let Timetable { design, passages } = &self.timetable;
        let loaded = passages.partition_point(|passage| passage.loaded < cycle);
        let mut floor = Floor {
            cycle,
            arrived: passages.partition_point(|passage| passage.arrived < cycle.max(1)),
            loaded,
            done: passages.partition_point(|passage| passage.done <= cycle),
            next_core: passages[..loaded].last().map_or(0, |last| (last.core + 1) % self.cores.len()),
            cores: self.cores.iter().map(|_| None).collect(),
            queue: Vec::new(),
            dividers: (0..design.dividers).map(|_| None).collect(),
        };
        for index in passages.partition_point(|passage| passage.done < cycle)..loaded {
            let (passage, job) = (&passages[index], &jobs[index]);
            if cycle <= passage.released {
                let view = core_view(&mut self.cores[passage.core], index, job, passage, cycle);
                if view.stage == CoreStage::Queued {
                    floor.queue.push(passage.core);
                }
                floor.cores[passage.core] = Some(view);
            }
            if cycle > passage.handed {
                floor.dividers[passage.divider] = Some(divider_view(index, job, cycle - passage.handed));
            }
        }
        floor
    }
}

fn core_view(
    kept: &mut Option<(usize, LadderCore)>,
    index: usize,
    job: &Job,
    passage: &Passage,
    cycle: u32,
) -> CoreView {
    let ticks = (cycle - passage.loaded) * CORE_TICKS_PER_CYCLE;
    kept.take_if(|(other, core)| *other != index || core.ticks > ticks);
    let (_, core) = kept.get_or_insert_with(|| (index, LadderCore::load(job.scalar, job.u)));
    core.run_to(ticks);
    let stage = if cycle <= passage.laddered {
        CoreStage::Ladder
    } else if cycle <= passage.handed {
        CoreStage::Queued
    } else {
        CoreStage::Held
    };
    let point = core.point().map(|coordinate| coordinate.hex());
    CoreView { job: index, stage, ticks: core.ticks, key_bit: core.key_bit(), point }
}

fn divider_view(index: usize, job: &Job, cycles: u32) -> DividerView {
    let mut divider = Divider::load(job.point[0], job.point[1]);
    let mut lengths = [Vec::new(), Vec::new()];
    let action = loop {
        let action = divider.tick();
        for (history, register) in lengths.iter_mut().zip([&divider.a, &divider.b]) {
            history.truncate(action.iteration as usize - 1);
            history.push(register.length());
        }
        if divider.cycles == cycles {
            break action;
        }
    };
    let registers = [divider.a, divider.b, divider.u, divider.v].map(|register| register.hex());
    DividerView { job: index, cycles, action, iterations: ITERATIONS, registers, lengths }
}

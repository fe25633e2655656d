//! New deals: the next game, the next round of a run, and the other mode.

use super::navigating::standing_at_start;
use super::play::{Play, Seat};
use super::{Page, Waiting, sequel};
use crate::app::command::{Command, Press};
use crate::app::library::Bookmark;
use crate::app::place::Wing;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::model::action::Refusal;
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::work::Ahead;
use crate::record::game_result::Assistance;

/// A search for a deal that nobody is waiting for yet.
pub struct Spare {
    /// With nothing carried into it.
    deal: Deal,
    search: Ahead<Result<Setup, Refusal>>,
}

impl Spare {
    fn new(deal: Deal, seed: u64) -> Self {
        let wanted = deal.clone();
        Self { deal, search: Ahead::start(async move { wanted.find(&mut Rng::new(seed)).await }) }
    }

    pub fn is_ready(&self) -> bool {
        self.search.is_done()
    }

    /// Gives the seed that it finds to a deal that may carry a score.
    async fn finish(self, deal: Deal) -> Result<Setup, Refusal> {
        self.search.result().await.map(|setup| {
            if let Setup::Dealt { seed, .. } = setup { Setup::Dealt { deal, seed } } else { setup }
        })
    }
}

impl Page {
    /// An Expert deal takes long enough to be worth looking for early: the next round, and a new run.
    pub(super) fn look_ahead(&mut self, play: &Play) {
        let goes_on = matches!(play.seat, Seat::Own | Seat::Linked);
        let Some(deal) = play.setup().deal().filter(|deal| deal.options.expert && goes_on) else {
            return self.spares.clear();
        };
        let mut wanted = vec![deal.restarted()];
        if let Some(round) = deal.round().filter(|_| deal.round() < deal.last_round()) {
            wanted.insert(
                0,
                Deal {
                    kind: deal.kind,
                    options: deal.bare().options.with(deal.kind.spec().levelled(), round + 1),
                },
            );
        }
        self.spares = wanted.into_iter().map(|deal| self.take_spare(deal)).collect();
    }

    fn take_spare(&mut self, deal: Deal) -> Spare {
        match self.spares.iter().position(|spare| spare.deal == deal) {
            Some(index) => self.spares.remove(index),
            None => Spare::new(deal, self.seeds.next()),
        }
    }

    pub(super) fn find_spares(&mut self) {
        if let Some(spare) = self.spares.iter_mut().find(|spare| !spare.is_ready()) {
            spare.search.advance();
        }
    }

    pub(super) fn start_level(&mut self, level: Level) {
        let Some(deal) = self.play.as_ref().and_then(|play| play.setup().deal()) else { return };
        let mut next = Deal::new(deal.kind, level);
        if level != Level::Expert {
            next.options =
                deal.options.clone().with(deal.kind.spec().levelled(), (deal.kind.spec().level)(level));
        }
        self.deal(Waiting::NextGame, Seat::Own, next, None);
    }

    /// `run` is how the player stands in the run that the deal goes on with, if it does.
    pub(super) fn deal(&mut self, waiting: Waiting, seat: Seat, deal: Deal, run: Option<Assistance>) {
        let spare = self.take_spare(deal.bare());
        self.start(waiting, async move {
            let setup = spare.finish(deal.clone()).await;
            sequel(move |page| {
                let setup = setup?;
                let mut assistance = run.unwrap_or(standing_at_start(&setup, seat));
                if let Some(former) = page.play.as_ref().filter(|_| run.is_some()) {
                    // Going on from the same round again is a second try at this one.
                    page.library
                        .change_game(former.setup(), |saved| assistance.helped |= saved.note_continued());
                }
                let mut play = Play::new(seat, Session::new(setup), assistance);
                if let Some(former) = page.play.as_mut().filter(|_| waiting == Waiting::NextGame) {
                    play.is_shared = seat == Seat::Linked && former.is_shared;
                    play.detour =
                        former.detour.take().filter(|_| former.setup().is_fair() != deal.options.fair);
                }
                page.begin(play);
                Ok(())
            })
        });
    }

    /// Switches between the player's Fair game and their Classic one.
    pub(super) fn switch_mode(&mut self, fair: bool) -> Result<(), Refusal> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let Some(deal) = play.setup().deal().filter(|deal| deal.options.fair != fair).cloned() else {
            return Ok(());
        };
        if let Some(address) = play.detour.take().filter(|_| play.seat == Seat::Own) {
            self.library.prefer(deal.kind, Bookmark::own(fair));
            return self.follow_address(&address);
        }
        play.detour = (play.seat != Seat::Own).then(|| play.address());
        match self.kept_game(deal.kind, Bookmark::own(fair)) {
            Some(setup) => self.load(Waiting::NextGame, Seat::Own, setup, |page, mut play| {
                play.detour = page.play.as_mut().and_then(|former| former.detour.take());
                page.begin(play);
                Ok(())
            }),
            None => self.deal(Waiting::NextGame, Seat::Own, deal.in_mode(fair), None),
        }
        Ok(())
    }

    /// What Enter does once a game is over.
    pub(super) fn next_game(&mut self) -> Result<(), Refusal> {
        if self.is_waiting(Waiting::NextGame) {
            return Ok(());
        }
        // Giving up a hopeless round is a loss like any other, unless it is only a friend's replay.
        let is_own = |play: &&Play| {
            self.library.game(play.setup()).latest().is_some_and(|line| line.moves == play.position().moves)
        };
        if let Some(dead_end) =
            self.play.as_ref().filter(is_own).and_then(|play| play.table.known().dead_end())
        {
            self.count(dead_end.counts_as);
        }
        let recorded = self.play.as_ref().and_then(|play| self.recorded(play));
        let Some(play) = &mut self.play else { return Ok(()) };
        let kind = play.setup().kind();
        match (play.seat, play.table.next_deal()) {
            (Seat::Daily(day), _) if day.is_legacy => self.play_own(kind)?,
            (Seat::Daily(day), _) => self.visit(Wing::Daily.address(None, &day.date.to_string()))?,
            (_, None) => play.table.command(Command::StartOver, Press::default()),
            (seat, Some(deal)) => {
                // Looking back over a round that was won unaided is no help with it.
                let assistance = recorded.map_or(play.assistance(), |outcome| outcome.assistance);
                let run = (deal != deal.restarted()).then_some(assistance);
                self.deal(Waiting::NextGame, seat, deal, run);
            }
        }
        Ok(())
    }
}

//! Where each game comes from: the one that was left, a new deal, or the next round of a run.

use super::{GameScreen, Origin, show};
use crate::app::context::Context;
use crate::app::input::command::{Command, Press};
use crate::app::library::{Bookmark, Library};
use crate::app::play::{Play, assistance_at_start};
use crate::app::screens::{CurrentScreen, Opening, Request};
use crate::app::session::Session;
use crate::app::tasks::{Priority, Task};
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::advice::Outlook;
use crate::model::options::Level;
use crate::model::work::Budget;

/// A first game with nothing hidden is won in no more moves than this.
const GENTLE_PAR: usize = 4;
/// Far more than it takes to find a gentle deal.
const GENTLE_TRIES: usize = 50;

/// The player's own game in a mode, unless it has been removed.
pub fn own_game(kind: Kind, fair: bool, library: &Library) -> Option<Setup> {
    kept_game(kind, Bookmark::own(fair), library)
}

fn kept_game(kind: Kind, bookmark: Bookmark, library: &Library) -> Option<Setup> {
    library.bookmarked(kind, bookmark).filter(|setup| library.game(setup).latest().is_some())
}

/// Shows the player's own game as they left it, even if it has ended.
pub async fn open_own(kind: Kind, context: &Context) -> Result<CurrentScreen, Refusal> {
    let fair = context.library.prefers_fair(kind);
    let setup = match own_game(kind, fair, &context.library) {
        Some(setup) => setup,
        None => gentle_deal(Deal::new(kind, Level::Easy).in_mode(fair), context).await?,
    };
    Ok(show(Play::resume(setup, None, context).await, Origin::Own, Spares::default(), context))
}

/// The same, but a game that has ended gives way to the next.
pub fn play_own(kind: Kind, context: &Context) -> Opening {
    let context = context.clone();
    Box::pin(async move {
        let mut screen = open_own(kind, &context).await?;
        if let CurrentScreen::Game(game) = &mut screen
            && game.play.table.scene().ending.is_some()
            && let Request::Load(next) = game.next_game(&context)
        {
            return next.await;
        }
        Ok(screen)
    })
}

/// Goes back to the player's Fair game, or to their Classic one.
pub fn continue_own(kind: Kind, fair: bool, context: &Context) -> Opening {
    context.library.prefer(kind, Bookmark::own(fair));
    play_own(kind, context)
}

pub async fn open_shared(kind: Kind, context: &Context) -> Result<CurrentScreen, Refusal> {
    let Some(setup) = kept_game(kind, Bookmark::Shared, &context.library) else {
        return open_own(kind, context).await;
    };
    Ok(show(Play::resume(setup, None, context).await, Origin::Linked, Spares::default(), context))
}

pub fn new_game(deal: Deal, context: &Context) -> Opening {
    let context = context.clone();
    Box::pin(async move {
        let setup = deal.find(&mut context.rng()).await?;
        Ok(show(Play::resume(setup, None, &context).await, Origin::Own, Spares::default(), &context))
    })
}

/// Easy is gentle enough where things are hidden. Elsewhere it takes a short win, and room to move.
async fn gentle_deal(deal: Deal, context: &Context) -> Result<Setup, Refusal> {
    let rng = &mut context.rng();
    for _ in 0..GENTLE_TRIES {
        let setup = deal.find(rng).await?;
        let session = Session::new(setup.clone());
        let known = session.game().known();
        let Some(Outlook::Win { par, .. }) = known.outlook(&mut { Budget::JOB }).await else {
            return Ok(setup);
        };
        let scene = known.scene();
        let is_off_the_edge = scene.tiles.size().neighbours(scene.hero).count() == 8;
        if is_off_the_edge && (2..=GENTLE_PAR).contains(&par) {
            return Ok(setup);
        }
    }
    deal.find(rng).await
}

impl GameScreen {
    pub(super) fn next_game(&mut self, context: &Context) -> Request {
        self.play.give_up(context);
        let Some(deal) = self.play.table.next_deal() else {
            self.play.table.command(Command::StartOver, Press::default());
            return Request::Stay;
        };
        // Looking back over a round that was won unaided is no help with it.
        let recorded = self.play.recorded_result(&context.library);
        let assistance_so_far = recorded.map_or(self.play.assistance(), |result| result.assistance);
        let former = self.play.setup().clone();
        let origin = self.origin;
        let is_shared = origin == Origin::Linked && self.play.is_shared();
        let mut spares = std::mem::take(&mut self.spares);
        let context = context.clone();
        Request::Load(Box::pin(async move {
            let setup = spares.take(&deal, &context).await?;
            let mut assistance = assistance_at_start(&setup);
            if deal != deal.restarted() {
                assistance = assistance_so_far;
                // Going on from the same round again is a second try at this one.
                context.library.change_game(&former, |saved| assistance.helped |= saved.note_continued());
            }
            let mut play = Play::new(Session::new(setup), None, assistance, &context);
            if is_shared {
                play.note_shared();
            }
            Ok(show(play, origin, spares, &context))
        }))
    }

    /// Keeps the twists and the mode, which Expert does not allow.
    pub(super) fn start_level(&self, level: Level, context: &Context) -> Request {
        let Some(deal) = self.play.setup().deal() else { return Request::Stay };
        let spec = deal.kind.spec();
        let mut next = Deal::new(deal.kind, level);
        if level != Level::Expert {
            next.options = deal.options.clone().with(spec.levelled(), (spec.level)(level));
        }
        Request::Load(new_game(next, context))
    }
}

/// Searches for the deals that are likely to be wanted next. Each is for a deal with nothing carried into it.
#[derive(Default)]
pub struct Spares(Vec<(Deal, Task<Result<Setup, Refusal>>)>);

impl Spares {
    /// Only an Expert deal takes long enough to be worth looking for early: the next round, and a new run.
    pub fn look_ahead(&mut self, setup: &Setup, context: &Context) {
        let mut wanted = Vec::new();
        if let Some(deal) = setup.deal().filter(|deal| deal.options.expert) {
            if let Some(round) = deal.round()
                && Some(round) < deal.last_round()
            {
                let options = deal.bare().options.with(deal.kind.spec().levelled(), round + 1);
                wanted.push(Deal { kind: deal.kind, options });
            }
            wanted.push(deal.restarted());
        }
        self.0.retain(|(deal, _)| wanted.contains(deal));
        for deal in wanted {
            if self.0.iter().all(|(sought, _)| *sought != deal) {
                let mut rng = context.rng();
                let sought = deal.clone();
                let search = async move { sought.find(&mut rng).await };
                self.0.push((deal, context.tasks.start(Priority::Background, search)));
            }
        }
    }

    /// Finds a deal, with the seed of a spare if there is one for it.
    async fn take(&mut self, deal: &Deal, context: &Context) -> Result<Setup, Refusal> {
        let Some(index) = self.0.iter().position(|(sought, _)| *sought == deal.bare()) else {
            return deal.find(&mut context.rng()).await;
        };
        match self.0.remove(index).1.result().await? {
            Setup::Dealt { seed, .. } => Ok(Setup::Dealt { deal: deal.clone(), seed }),
            hand_made => Ok(hand_made),
        }
    }
}

//! The editor's picture, panel and menu.

use super::{Editor, EditorIntent, Showing};
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::input::command::Command;
use crate::app::picture::Picture;
use crate::app::screens::parts::{buttons, menu, panel};
use crate::app::table::Table;
use crate::app::view::{Button, Caption, Controls, Look, MenuGroup, Panel, Phase};
use crate::model::action::Status;
use crate::model::board::EMPTY;
use crate::model::message::{Message, msg};
use crate::record::code;

impl Editor {
    pub(super) fn plan(&self) -> Picture {
        let mut scene = (self.draft.kind.workshop().plan)(&self.draft.board);
        scene.moves.clear();
        Picture { cursor: self.cursor, ..Picture::plain(self.draft.kind.spec().world, scene) }
    }

    fn title(&self) -> Message {
        self.draft.title.clone().map_or(msg!("edit-name"), Message::from)
    }

    pub(super) fn panel(&self, context: &Context) -> Panel {
        Panel {
            kind: self.draft.kind,
            code: code::encode(&self.draft.setup(), &[]),
            status: Status::Playing,
            phase: Phase::Play,
            title: self.title(),
            subtitle: vec![self.draft.kind.spec().short_title(), self.draft.board.marks.size().into()],
            title_intent: Some(EditorIntent::OpenSheet.into()),
            run: None,
            shows_coordinates: true,
            instructions: msg!("edit-brush", mark = self.name_of(self.brush)).then(msg!("edit-keys")),
            card: None,
            caption: Caption {
                headline: self.check.verdict(),
                text: self.words.clone(),
                tone: self.tone,
                step: None,
            },
            stars: None,
            busy: self.check.is_running().then(|| msg!("edit-checking")),
            controls: Controls {
                links: self.guess_link().into_iter().collect(),
                tools: self.brushes(),
                buttons: self.buttons(context),
                ..Controls::default()
            },
        }
    }

    fn guess_link(&self) -> Option<Button> {
        self.check.guess()?;
        let is_shown = matches!(self.showing, Showing::Guess);
        let intent = if is_shown { EditorIntent::BackToPlan } else { EditorIntent::ShowGuess };
        Some(Button::new("show-guess", msg!("edit-show-guess", shown = is_shown), intent).look(Look::Link))
    }

    fn brushes(&self) -> Vec<Button> {
        let pieces = self.draft.kind.workshop().brushes.iter().map(|&(mark, art, _)| (mark, art));
        let brush = |(mark, art): (u8, &'static str)| {
            Button::new(&format!("brush-{mark}"), Message::NONE, EditorIntent::TakeBrush(mark))
                .icon(art)
                .named(self.name_of(mark))
                .about(self.name_of(mark).then(format!("({})", char::from(mark))))
                .pressed(mark == self.brush)
        };
        pieces.chain([(EMPTY, "i-erase")]).map(brush).collect()
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let share = DialogKind::Share(self.draft.share(context));
        vec![
            Button::new("undo", msg!("command-undo"), Command::Undo)
                .icon("i-undo")
                .enabled(self.history.can_undo()),
            Button::new("redo", msg!("command-redo"), Command::Redo)
                .icon("i-redo")
                .enabled(self.history.can_redo()),
            Button::new("to-board", msg!("edit-board"), EditorIntent::OpenSheet).icon("i-board"),
            Button::new("share-board", msg!("page-share"), share).icon("i-share"),
            Button::new("try-out", msg!("home-play"), EditorIntent::TryOut).icon("i-play").primary(),
        ]
    }

    pub(super) fn trial_panel(&self, table: &Table, context: &Context) -> Panel {
        let back = |id| Button::new(id, msg!("edit-go-back"), EditorIntent::BackToPlan);
        let controls = if panel::phase(table) == Phase::Play {
            let mut controls = buttons::in_play(table, buttons::full_row(table), context);
            controls.links.push(back("back-to-editor").look(Look::Link));
            controls
        } else {
            buttons::for_game(table, context, || buttons::after_ending(table, back("next"), Vec::new()))
        };
        Panel {
            title: self.title(),
            subtitle: vec![msg!("edit-trial")],
            title_intent: Some(EditorIntent::OpenSheet.into()),
            controls,
            ..panel::bare(table, panel::caption(table, Message::NONE, None), context)
        }
    }

    pub(super) fn menu_groups(&self, context: &Context) -> Vec<MenuGroup> {
        let Showing::Trial(table) = &self.showing else {
            let open = Button::new("menu-open", msg!("menu-open"), DialogKind::Open);
            return vec![MenuGroup { title: msg!("menu-boards"), buttons: vec![open] }];
        };
        let back = Button::new("menu-edit", msg!("edit-go-back"), EditorIntent::BackToPlan).icon("i-board");
        vec![
            MenuGroup { title: msg!("menu-game"), buttons: vec![back, menu::start_over(table)] },
            menu::coach(table),
            menu::sharing(table, self.draft.share(context), self.draft.title.as_deref(), context),
        ]
    }
}

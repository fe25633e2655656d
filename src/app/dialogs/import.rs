//! Backups in and out, and the dialog that says what an import has done.

use super::{Dialog, DialogIntent};
use crate::app::context::Context;
use crate::app::intent::{Effect, Intent};
use crate::app::library::Imported;
use crate::app::screens::{Reply, Request};
use crate::app::tasks::{Priority, Task, take_finished};
use crate::app::view::{Block, Button, DialogView};
use crate::model::message::{Message, msg};
use crate::record::backup::Backup;

pub enum ImportDialog {
    /// The text of a backup that was opened, and may not have been meant for importing.
    Offered(String),
    Running(Option<Task<Imported>>),
    Done {
        imported: Box<Imported>,
        has_adopted_settings: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportIntent {
    Accept,
    AdoptSettings,
}

impl From<ImportIntent> for Intent {
    fn from(intent: ImportIntent) -> Self {
        Self::Dialog(DialogIntent::Import(intent))
    }
}

pub fn export(context: &Context) {
    let name = format!("misstep-{}.json", context.now.today());
    context.emit(Effect::DownloadBackup { name, backup: context.library.export() });
    context.library.note_exported();
}

pub fn of_backup(backup: Backup, context: &Context) -> Dialog {
    let library = context.library.clone();
    run(async move { library.import(backup).await }, context)
}

pub fn of_kept_entry(key: String, context: &Context) -> Dialog {
    let library = context.library.clone();
    run(async move { library.restore(&key).await }, context)
}

fn run(import: impl Future<Output = Imported> + 'static, context: &Context) -> Dialog {
    let own_context = context.clone();
    let work = async move {
        let imported = import.await;
        own_context.note_import();
        imported
    };
    Dialog::Import(ImportDialog::Running(Some(context.tasks.run_to_end(Priority::Awaited, work))))
}

impl ImportDialog {
    pub fn update(&mut self, intent: ImportIntent, context: &mut Context) -> Reply {
        match intent {
            ImportIntent::Accept => {
                if let Self::Offered(text) = self {
                    context.emit(Effect::ParseBackup(text.clone()));
                }
            }
            ImportIntent::AdoptSettings => {
                if let Self::Done { imported, has_adopted_settings } = self
                    && let Some(settings) = imported.settings.take()
                {
                    context.library.adopt_settings(&settings);
                    context.reload_settings();
                    *has_adopted_settings = true;
                }
            }
        }
        Ok(Request::Stay)
    }

    pub fn settle(&mut self) {
        if let Self::Running(task) = self
            && let Some(imported) = take_finished(task)
        {
            *self = Self::Done { imported: Box::new(imported), has_adopted_settings: false };
        }
    }

    pub fn view(&self) -> DialogView {
        let blocks = match self {
            Self::Offered(_) => {
                let accept = Button::new("import-offered", msg!("import-button"), ImportIntent::Accept);
                vec![Block::Text(msg!("import-offer")), Block::Row(vec![accept.primary()])]
            }
            Self::Running(_) => vec![Block::Progress(msg!("import-running"))],
            Self::Done { imported, has_adopted_settings } => report(imported, *has_adopted_settings),
        };
        DialogView { id: "import", title: msg!("import-title"), blocks }
    }
}

fn report(imported: &Imported, has_adopted_settings: bool) -> Vec<Block> {
    let mut buttons = Vec::new();
    let mut about_settings = if has_adopted_settings { msg!("import-adopted") } else { Message::NONE };
    if imported.settings.is_some() {
        about_settings = msg!("import-own-settings");
        buttons.push(Button::new("adopt", msg!("import-adopt"), ImportIntent::AdoptSettings));
    }
    buttons.push(Button::new("import-done", msg!("page-done"), Intent::Close).primary());
    vec![Block::Report(imported.report().then(about_settings)), Block::Row(buttons)]
}

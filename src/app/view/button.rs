//! A button, or a link that looks like one.

use super::thumbnail::hero_art;
use crate::app::intent::Intent;
use crate::games::game::Kind;
use crate::model::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: Message,
    pub intent: Intent,
    pub look: Look,
    pub icon: &'static str,
    /// What a screen reader calls it, where the label alone will not do.
    pub name: Message,
    /// Its tooltip.
    pub about: Message,
    pub badge: Message,
    /// The key that presses it.
    pub cap: String,
    pub is_pressed: Option<bool>,
    pub is_enabled: bool,
    /// The eye should be drawn to it.
    pub is_lit: bool,
    /// A word for the style sheet: a grade, a direction or a result.
    pub state: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Button,
    Primary,
    Plain,
    Link,
}

impl Button {
    pub fn new(id: &str, label: Message, intent: impl Into<Intent>) -> Self {
        Self {
            id: id.to_owned(),
            label,
            intent: intent.into(),
            look: Look::Button,
            icon: "",
            name: Message::NONE,
            about: Message::NONE,
            badge: Message::NONE,
            cap: String::new(),
            is_pressed: None,
            is_enabled: true,
            is_lit: false,
            state: "",
        }
    }

    /// A button that goes to an address.
    pub fn visit(id: &str, label: Message, address: String) -> Self {
        Self::new(id, label, Intent::Visit(address))
    }

    /// Leads to one game's side of a screen.
    pub fn tab(id: &str, kind: Kind, address: String) -> Self {
        Self::visit(id, kind.spec().short_title(), address).icon(hero_art(kind.spec().world))
    }

    pub fn primary(self) -> Self {
        self.look(Look::Primary)
    }

    pub fn look(mut self, look: Look) -> Self {
        self.look = look;
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    pub fn about(mut self, about: Message) -> Self {
        self.about = about;
        self
    }

    pub fn pressed(mut self, is_pressed: bool) -> Self {
        self.is_pressed = Some(is_pressed);
        self
    }

    pub fn badge(mut self, badge: Message) -> Self {
        self.badge = badge;
        self
    }

    pub fn lit(mut self, is_lit: bool) -> Self {
        self.is_lit = is_lit;
        self
    }

    pub fn named(mut self, name: Message) -> Self {
        self.name = name;
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    pub fn state(mut self, state: &'static str) -> Self {
        self.state = state;
        self
    }
}

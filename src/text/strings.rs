//! The game's words in each language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::content::{Caption, ShooterRules, StageId};
use crate::settings::Language;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tongue {
    English,
    Chinese,
}

impl Tongue {
    /// `locale` is the system's, such as `zh-CN`.
    pub fn choose(language: Language, locale: &str) -> Self {
        match language {
            Language::Zh => Self::Chinese,
            Language::Auto if locale.split(['-', '_']).next() == Some("zh") => Self::Chinese,
            Language::En | Language::Auto => Self::English,
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/text/en.ftl"),
            Self::Chinese => include_str!("../../assets/text/zh.ftl"),
        }
    }
}

pub struct Strings {
    pub tongue: Tongue,
    bundle: FluentBundle<FluentResource>,
}

impl Strings {
    pub fn new(tongue: Tongue) -> Self {
        // No message has plural forms, so the bundle needs no locale.
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(tongue.source().to_owned());
        bundle.add_resource_overriding(resource.expect("a test parses the built-in messages"));
        Self { tongue, bundle }
    }

    /// The words in the `wanted` tongue. If that cannot be shown, English ones and the reason.
    pub fn readable(wanted: Tongue, has_chinese_font: bool) -> (Self, Option<String>) {
        if wanted == Tongue::Chinese && !has_chinese_font {
            let english = Self::new(Tongue::English);
            let reason = english.get("no-chinese-font");
            return (english, Some(reason));
        }
        (Self::new(wanted), None)
    }

    pub fn caption<'c>(&self, caption: &'c Caption) -> &'c str {
        caption
            .zh
            .as_ref()
            .filter(|_| self.tongue == Tongue::Chinese)
            .unwrap_or(&caption.en)
    }

    /// Such as "Page 1: The Coast". A page outside the campaign has no number.
    pub fn page_title(&self, rules: &ShooterRules, stage: StageId) -> String {
        let name = self.caption(&rules.cast[stage].name);
        match rules.campaign.pages.iter().position(|&page| page == stage) {
            Some(index) => self.with(
                "page-title",
                &[("number", &(index + 1).to_string()), ("name", name)],
            ),
            None => name.to_owned(),
        }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(&self, id: &str, values: &[(&str, &str)]) -> String {
        let found = self.find(id, values);
        debug_assert!(found.is_some(), "no message `{id}` that takes {values:?}");
        found.unwrap_or_else(|| id.to_owned())
    }

    /// Two texts, with the language's own punctuation.
    pub fn join(&self, id: &str, first: &str, second: &str) -> String {
        self.with(id, &[("first", first), ("second", second)])
    }

    pub fn find(&self, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let (values, mut errors) = (values.iter().copied().collect::<FluentArgs>(), Vec::new());
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

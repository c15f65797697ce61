//! An XML element that can be edited, which the parser's own tree cannot.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};

pub type Attributes = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub tag: String,
    pub attributes: Attributes,
    pub children: Vec<Element>,
}

impl Element {
    pub fn new(tag: &str) -> Self {
        Self {
            tag: tag.to_owned(),
            ..Self::default()
        }
    }

    /// Reads a document's elements, dropping its comments, text and namespaces.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self::copy_of(
            roxmltree::Document::parse(text)?.root_element(),
        ))
    }

    fn copy_of(node: roxmltree::Node) -> Self {
        Self {
            tag: node.tag_name().name().to_owned(),
            attributes: node
                .attributes()
                .map(|a| (a.name().into(), a.value().into()))
                .collect(),
            children: node
                .children()
                .filter(|child| child.is_element())
                .map(Self::copy_of)
                .collect(),
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.attributes.insert(name.to_owned(), value.to_string());
        self
    }

    pub fn containing(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub fn require(&self, name: &str) -> Result<&str> {
        self.get(name)
            .with_context(|| format!("<{}> needs `{name}`", self.tag))
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.attributes.remove(name)
    }

    pub fn number<T: FromStr>(&self, name: &str, default: T) -> Result<T> {
        self.get(name)
            .map_or(Ok(default), |text| self.read_number(name, text))
    }

    /// A list of numbers, parted by spaces or commas.
    pub fn numbers(&self, name: &str) -> Result<Vec<f32>> {
        let words = self
            .require(name)?
            .split([' ', ','])
            .filter(|word| !word.is_empty());
        words.map(|word| self.read_number(name, word)).collect()
    }

    fn read_number<T: FromStr>(&self, name: &str, text: &str) -> Result<T> {
        let complaint = |_| anyhow!("`{name}` of <{}> cannot be `{text}`", self.tag);
        text.trim().parse().map_err(complaint)
    }

    /// This element or the first descendant with the given `id`.
    pub fn find(&self, id: &str) -> Option<&Self> {
        if self.get("id") == Some(id) {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.find(id))
    }

    /// Visits this element and then every descendant.
    pub fn walk(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        for child in &mut self.children {
            child.walk(visit);
        }
    }

    /// An empty group that has only the named attributes of this element.
    pub fn group_with(&self, names: &[&str]) -> Self {
        let mut group = Self::new("g");
        group.attributes = self.attributes.clone();
        group
            .attributes
            .retain(|name, _| names.contains(&name.as_str()));
        group
    }

    /// Writes this element around `content` in place of its children.
    pub fn enclose(&self, content: &str) -> String {
        let mut text = format!("<{}", self.tag);
        for (name, value) in &self.attributes {
            let value = value
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('"', "&quot;");
            text += &format!(r#" {name}="{value}""#);
        }
        format!("{text}>{content}</{}>", self.tag)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let content: String = self.children.iter().map(Self::to_string).collect();
        out.write_str(&self.enclose(&content))
    }
}

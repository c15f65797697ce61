//! Reads a pattern's XML, and checks that each element is one that may stand where it does.

use roxmltree::{Document, Node, ParsingOptions};

use crate::content::source::suggestion;
use crate::content::{Mistake, Mistakes, Source};

const MOST_NODES: u32 = 20_000;
const DEEPEST: usize = 100;

/// Marks a child that may come more than once.
const MANY: char = '*';

fn children_of(element: &str) -> &'static str {
    match element {
        "bulletml" => "action* bullet* fire*",
        "action" => {
            "repeat* fire* fireRef* changeSpeed* changeDirection* accel* wait* vanish* action* actionRef*"
        }
        "bullet" => "direction speed action* actionRef*",
        "fire" => "direction speed bullet bulletRef",
        "repeat" => "times action actionRef",
        "changeDirection" => "direction term",
        "changeSpeed" => "speed term",
        "accel" => "horizontal vertical term",
        "actionRef" | "fireRef" | "bulletRef" => "param*",
        _ => "",
    }
}

pub fn parse<'a>(source: Source<'a>) -> Result<Document<'a>, Mistakes> {
    // A DOCTYPE is usual and is never fetched. Entities could expand without bound.
    if let Some(offset) = source.text.find("<!ENTITY") {
        return Err(source
            .mistake(offset, "a pattern cannot declare entities")
            .into());
    }
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(source.text, options).map_err(|error| {
        let cause = match error {
            roxmltree::Error::NodesLimitReached => {
                format!("a pattern has at most {MOST_NODES} elements and texts")
            }
            _ => error.to_string(),
        };
        Mistake {
            file: source.file.to_owned(),
            line: error.pos().row as usize,
            cause,
        }
    })?;
    let root = document.root_element();
    if name(root) != "bulletml" {
        return Err(source
            .mistake(
                root.range().start,
                format!("expected <bulletml>, not <{}>", name(root)),
            )
            .into());
    }
    let mut mistakes = Vec::new();
    check(source, root, 1, &mut mistakes);
    Mistakes::unless_none(mistakes, document)
}

pub fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub fn elements<'a, 'x>(node: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(Node::is_element)
}

fn check(source: Source, parent: Node, depth: usize, mistakes: &mut Vec<Mistake>) {
    let (outer, allowed) = (name(parent), children_of(name(parent)));
    let names = || {
        allowed
            .split_whitespace()
            .map(|rule| rule.trim_end_matches(MANY))
    };
    for child in elements(parent) {
        if mistakes.len() >= Mistakes::MOST {
            return;
        }
        let inner = name(child);
        let is_second = || {
            child
                .prev_siblings()
                .skip(1)
                .any(|other| name(other) == inner)
        };
        let cause = match allowed
            .split(' ')
            .find(|rule| rule.trim_end_matches(MANY) == inner)
        {
            None if allowed.is_empty() => format!("<{outer}> cannot hold <{inner}>"),
            None => format!(
                "<{outer}> cannot hold <{inner}>, only: {}{}",
                allowed.replace(MANY, ""),
                suggestion(inner, names())
            ),
            Some(rule) if !rule.ends_with(MANY) && is_second() => {
                format!("<{outer}> has a second <{inner}>")
            }
            Some(_) if depth == DEEPEST => format!("elements nest at most {DEEPEST} deep"),
            Some(_) => {
                check(source, child, depth + 1, mistakes);
                continue;
            }
        };
        mistakes.push(source.mistake(child.range().start, cause));
    }
}

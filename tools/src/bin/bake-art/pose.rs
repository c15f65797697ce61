//! Settles a drawing for one frame: choices are made, variables filled in and copies written out.

use anyhow::{Context, Result, bail, ensure};

use crate::library::{Library, qualified};
use crate::markup::{Attributes, Element};
use crate::palette;

/// Attributes that the recipe's elements take from their ancestors.
const INHERITED: [&str; 6] = ["ink", "tint", "line", "shade", "streak", "hatch"];

/// Deeper reuse than this can only be a drawing that draws itself.
const MAX_REUSE_DEPTH: u32 = 16;

/// The root of a drawing as it stands in one frame.
pub fn pose(library: &Library, root: &Element, frame: usize) -> Result<Element> {
    let colours = palette::NAMED
        .iter()
        .map(|&(name, colour)| (name.into(), colour.into()));
    let scope = Scope {
        library,
        file: root,
        frame,
        variables: colours.collect(),
        period: view_size(root)?,
        depth: 0,
    };
    scope.settle(root)?.context("the root cannot have `in`")
}

/// What an element's surroundings mean to it.
#[derive(Clone)]
struct Scope<'a> {
    library: &'a Library,
    file: &'a Element,
    frame: usize,
    /// The palette, overlaid with the attributes of every ancestor.
    variables: Attributes,
    /// How far apart `wrap` puts its copies.
    period: [f32; 2],
    depth: u32,
}

impl Scope<'_> {
    fn settle(&self, source: &Element) -> Result<Option<Element>> {
        // On a filter primitive, `in` is SVG's own attribute.
        let frames = source.get("in").filter(|_| !source.tag.starts_with("fe"));
        if source.tag == "stencil" || !frames.map_or(Ok(true), |set| self.is_in(set))? {
            return Ok(None);
        }
        let mut element = Element::new(&source.tag);
        element.attributes = self.evaluate_all(&source.attributes)?;
        let (mirror, wrap) = (element.take("mirror"), element.take("wrap"));

        let mut inner = self.clone();
        inner.variables.extend(element.attributes.clone());
        match source.tag.as_str() {
            "draw" => element = inner.reuse(element)?,
            _ => element.children = inner.settle_all(&source.children)?,
        }
        if matches!(source.tag.as_str(), "figure" | "part" | "pen" | "rivets") {
            let inherited = INHERITED
                .iter()
                .filter_map(|&name| inner.variables.remove_entry(name));
            element.attributes.extend(inherited);
        }

        if let Some(axes) = mirror {
            let flips = ["scale(-1 1)", "scale(1 -1)"].map(|flip| vec![flip.to_owned()]);
            element = repeat(element, &axes, flips)?;
        }
        if let Some(axes) = wrap {
            let both_ways =
                |x: f32, y: f32| [-1.0, 1.0].map(|s| format!("translate({} {})", s * x, s * y));
            let [width, height] = self.period;
            element = repeat(
                element,
                &axes,
                [both_ways(width, 0.0).into(), both_ways(0.0, height).into()],
            )?;
        }
        Ok(Some(element))
    }

    fn settle_all(&self, sources: &[Element]) -> Result<Vec<Element>> {
        sources
            .iter()
            .filter_map(|source| self.settle(source).transpose())
            .collect()
    }

    /// Replaces `<draw>` with a group that holds what it names.
    fn reuse(&self, mut draw: Element) -> Result<Element> {
        let href = draw.require("href")?.to_owned();
        ensure!(self.depth < MAX_REUSE_DEPTH, "{href} draws itself");
        let (name, id) = href.split_once('#').unwrap_or((&href, ""));
        let other = (!name.is_empty())
            .then(|| self.library.drawing(name))
            .transpose()?;
        let file = other.as_ref().unwrap_or(self.file);
        let target = match (name, id) {
            (_, "") => Some(file),
            ("", _) => file.find(id),
            _ => file.find(&qualified(name, id)),
        };
        let target = target.with_context(|| format!("there is no {href} to draw"))?;

        let frame = draw.number("frame", self.frame)?;
        let mut inner = Scope {
            file,
            frame,
            depth: self.depth + 1,
            ..self.clone()
        };
        // The target's own attributes are defaults, which those of `<draw>` override.
        let defaults = inner.evaluate_all(&target.attributes)?;
        inner
            .variables
            .extend(defaults.into_iter().chain(draw.attributes.clone()));
        let content = match target.tag.as_str() {
            "svg" | "stencil" => &target.children,
            _ => std::slice::from_ref(target),
        };
        draw.children = inner
            .settle_all(content)
            .with_context(|| format!("in {href}"))?;

        let (x, y) = (draw.number("x", 0.0)?, draw.number("y", 0.0)?);
        let transform = format!(
            "translate({x} {y}) {}",
            draw.get("transform").unwrap_or_default()
        );
        draw.tag = "g".into();
        draw.take("href");
        Ok(draw.with("transform", transform))
    }

    /// Whether a set such as `0 3-5` holds this frame.
    fn is_in(&self, set: &str) -> Result<bool> {
        set.split([' ', ','])
            .filter(|run| !run.is_empty())
            .try_fold(false, |found, run| {
                let (first, last) = run.split_once('-').unwrap_or((run, run));
                let index = |text: &str| {
                    text.parse::<usize>()
                        .with_context(|| format!("bad frames `{set}`"))
                };
                Ok(found | (index(first)?..=index(last)?).contains(&self.frame))
            })
    }

    fn evaluate_all(&self, attributes: &Attributes) -> Result<Attributes> {
        attributes
            .iter()
            .map(|(name, value)| Ok((name.clone(), self.evaluate(value)?)))
            .collect()
    }

    /// Picks this frame's value from `a|b|c` and fills in each `$variable`.
    fn evaluate(&self, value: &str) -> Result<String> {
        let chosen = value
            .split('|')
            .cycle()
            .nth(self.frame)
            .unwrap_or(value)
            .trim();
        let mut pieces = chosen.split('$');
        let mut result = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece
                .find(|c: char| !c.is_ascii_alphabetic())
                .unwrap_or(piece.len());
            let (name, rest) = piece.split_at(end);
            result += self
                .variables
                .get(name)
                .with_context(|| format!("${name} is not set"))?;
            result += rest;
        }
        Ok(result)
    }
}

/// Joins an element with its copies under the transforms for the x axis, the y axis or both.
fn repeat(element: Element, axes: &str, [across, down]: [Vec<String>; 2]) -> Result<Element> {
    let passes = match axes {
        "x" => vec![across],
        "y" => vec![down],
        "xy" => vec![across, down],
        _ => bail!("`{axes}` is not x, y or xy"),
    };
    Ok(passes.into_iter().fold(element, |original, transforms| {
        let copy = |transform| {
            Element::new("g")
                .with("transform", transform)
                .containing([original.clone()])
        };
        Element::new("g")
            .containing([original.clone()])
            .containing(transforms.into_iter().map(copy))
    }))
}

fn view_size(root: &Element) -> Result<[f32; 2]> {
    let view = crate::geometry::view_box(root)?;
    Ok([view.width(), view.height()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn posed(body: &str, frame: usize) -> Result<Vec<Element>> {
        let root = Element::parse(&format!(r#"<svg viewBox="0 0 8 8">{body}</svg>"#))?;
        Ok(pose(&Library::at("".into()), &root, frame)?.children)
    }

    #[test]
    fn choices_cycle_and_frames_filter() {
        let body = r#"<g fill="$gold|red"/><g in="0 2-3"/>"#;
        assert_eq!(
            posed(body, 1).unwrap(),
            [Element::new("g").with("fill", "red")]
        );
        let third = posed(body, 2).unwrap();
        assert_eq!((third.len(), third[0].get("fill")), (2, Some("#ffd447")));
    }

    #[test]
    fn a_draw_overrides_the_defaults_of_its_stencil() {
        let body =
            r##"<stencil id="s" a="1" b="2"><g x="$a $b"/></stencil><draw href="#s" b="3"/>"##;
        assert_eq!(posed(body, 0).unwrap()[0].children[0].get("x"), Some("1 3"));
    }

    #[test]
    fn mistakes_are_refused() {
        for body in [
            r#"<g fill="$mauve"/>"#,
            r#"<g in="first"/>"#,
            r#"<g mirror="z"/>"#,
            r##"<draw href="#absent"/>"##,
            r##"<g id="loop"><draw href="#loop"/></g>"##,
        ] {
            assert!(posed(body, 0).is_err(), "{body}");
        }
    }
}

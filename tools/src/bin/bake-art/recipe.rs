//! The ink recipe: turns a posed drawing's figures, parts and pen lines into plain SVG.
//!
//! Parts are lit in the drawing's own space, whatever transforms enclose them, so light falls from
//! the top left even on a mirrored wing.

use std::collections::BTreeMap;
use std::mem;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Point, Rect, Transform};

use crate::geometry::{self, magnification, matrix, region};
use crate::markup::Element;
use crate::palette::{INK, PAPER, SHADOW, WHITE};

const SHARED_DEFINITIONS: &str = include_str!("shared.svg");
const WOBBLE: f32 = 1.6;

/// How far a part's filters may carry paint beyond its outline.
const BLEED: f32 = 4.0;

/// How far the pencil under-drawing strays outside the widest point of a figure.
const GHOST_STRAY: f32 = 3.4;

/// How far a drop shadow's blur spreads beyond the drawing.
pub const SHADOW_SPREAD: f32 = 6.0;

/// Named points, in the drawing's space.
pub type Anchors = BTreeMap<String, Vec<[f32; 2]>>;

pub struct Inked {
    /// The contents of an `<svg>` element.
    pub svg: String,
    pub anchors: Anchors,
}

pub fn ink(root: &Element) -> Result<Inked> {
    let mut inker = Inker::default();
    let mut body = inker.children(root, Transform::identity())?;
    // Bent edges would not meet their neighbours, so tiles are left straight.
    let wobble = root.number("wobble", WOBBLE)?;
    if wobble > 0.0 && root.get("tile").is_none() {
        let filter = inker.confine("wobble", geometry::view_box(root)?);
        body = format!(r#"<g filter="{filter}">{body}</g>"#);
    }
    let shared = SHARED_DEFINITIONS
        .replace("$seed", &root.number("seed", 3)?.to_string())
        .replace(
            "$wobble",
            &if wobble > 0.0 { wobble } else { WOBBLE }.to_string(),
        )
        .replace("$ink", root.get("ink").unwrap_or(INK));
    let own = inker.definitions;
    Ok(Inked {
        svg: format!("{shared}<defs>{own}</defs>{body}"),
        anchors: inker.anchors,
    })
}

/// The soft shadow that inked SVG casts straight down, drawn within `view`.
pub fn drop_shadow(svg: &str, view: Rect) -> String {
    let region = region(view);
    format!(
        r#"<filter id="drop-shadow" filterUnits="userSpaceOnUse" {region}>
             <feGaussianBlur in="SourceAlpha" stdDeviation="2" result="soft"/>
             <feFlood flood-color="{SHADOW}" flood-opacity=".27"/>
             <feComposite in2="soft" operator="in"/>
           </filter>
           <g filter="url(#drop-shadow)">{svg}</g>"#
    )
}

/// A part's outline, in the drawing's space.
struct Shape {
    /// An unclosed `<path` tag, to be finished with paint attributes.
    tag: String,
    bounds: Rect,
}

impl Shape {
    fn of(part: &Element, space: Transform) -> Result<Self> {
        let path = geometry::outline(part)?
            .transform(space)
            .context("a part has no size")?;
        Ok(Self {
            tag: format!(r#"<path d="{}""#, geometry::path_data(&path)),
            bounds: path.bounds(),
        })
    }
}

#[derive(Default)]
struct Inker {
    definitions: String,
    definition_count: usize,
    /// The parts drawn so far in the current figure.
    silhouette: Vec<Shape>,
    anchors: Anchors,
}

impl Inker {
    fn children(&mut self, parent: &Element, space: Transform) -> Result<String> {
        parent
            .children
            .iter()
            .map(|child| self.element(child, space))
            .collect()
    }

    fn element(&mut self, element: &Element, outer: Transform) -> Result<String> {
        let space = outer.pre_concat(geometry::transform(element)?);
        let content = match element.tag.as_str() {
            "figure" => self.figure(element, space)?,
            "part" => upright(space, &self.part(element, space)?)?,
            "pen" => return pen(element, 0.55).map(|line| line.to_string()),
            "rivets" => return rivets(element).map(|row| row.to_string()),
            "anchor" => return self.anchor(element, space).map(|()| String::new()),
            _ => return Ok(element.enclose(&self.children(element, space)?)),
        };
        Ok(element
            .group_with(&["id", "transform", "opacity", "clip-path", "mask", "filter"])
            .enclose(&content))
    }

    /// Lays a paper keyline, a pencil ghost and a heavy contour under the figure's parts.
    fn figure(&mut self, figure: &Element, space: Transform) -> Result<String> {
        let outer_silhouette = mem::take(&mut self.silhouette);
        let parts = self.children(figure, space)?;
        let shapes = mem::replace(&mut self.silhouette, outer_silhouette);
        let Some(bounds) = shapes
            .iter()
            .map(|shape| shape.bounds)
            .reduce(|a, b| a.join(&b).unwrap_or(a))
        else {
            return Ok(parts);
        };

        let size = magnification(space);
        let ink = figure.require("ink")?;
        let keyline = figure.number("keyline", 5.0)? * size;
        let contour = figure.number("contour", 2.0)? * size;
        let ghost = figure.number("ghost", 0.7)?;
        let stray = matrix(stray(bounds, GHOST_STRAY * size));
        let silhouette = unpainted(&shapes);
        let under = format!(
            r#"<g transform="translate(.2 .3)" stroke="{PAPER}" stroke-width="{keyline}">{silhouette}</g>
               <g transform="{stray}" stroke="{ink}" stroke-width=".45" stroke-dasharray="23 9 11 14"
                  stroke-opacity="{ghost}">{silhouette}</g>
               <g transform="translate(.15 .25)" stroke="{ink}" stroke-width="{contour}">{silhouette}</g>"#
        );
        Ok(upright(space, &under)? + &parts)
    }

    /// Paints one part from back to front. Ink goes last so that paint never erases it.
    fn part(&mut self, part: &Element, space: Transform) -> Result<String> {
        let shape = Shape::of(part, space)?;
        let size = magnification(space);
        let (path, ink) = (&shape.tag, part.require("ink")?);
        let line = part.number("line", 1.0)? * size;
        let reach = shape
            .bounds
            .outset(BLEED + line, BLEED + line)
            .context("a part has no size")?;

        let mut layers = self.cast_shadow(&shape, ink, part.number("cast", 0.0)? * size);
        layers += &self.paint(part, &shape, space, reach)?;
        let streak = part.number("streak", 1.0)?;
        layers += &format!(r#"{path} fill="url(#streak)" fill-opacity="{streak}"/>"#);
        layers += &self.shading(part, &shape, size, reach)?;
        if line > 0.0 {
            let pen = self.confine("pen", reach);
            layers += &format!(
                r#"<g stroke="{ink}" stroke-width="{line}">
                     <g filter="{pen}">{path} transform="translate(.3 .4)"/></g>{path}/>
                   </g>"#
            );
        }
        if part.number("outline", 1)? != 0 {
            self.silhouette.push(shape);
        }
        Ok(layers)
    }

    /// The shadow that a raised part throws on the parts under it.
    fn cast_shadow(&mut self, shape: &Shape, ink: &str, height: f32) -> String {
        if height <= 0.0 {
            return String::new();
        }
        let below = self.define("clipPath", "", &unpainted(&self.silhouette));
        let (path, drop) = (&shape.tag, height * 0.6);
        format!(
            r#"<g clip-path="{below}">
                 {path} transform="translate({height} {drop})" fill="{ink}" fill-opacity=".3"/>
               </g>"#
        )
    }

    /// An opaque white ground, then the part's colour and markings in watercolour.
    fn paint(
        &mut self,
        part: &Element,
        shape: &Shape,
        space: Transform,
        reach: Rect,
    ) -> Result<String> {
        let (path, fill) = (&shape.tag, part.get("fill").unwrap_or(WHITE));
        let markings = self.children(part, space)?;
        let inside = self.define("clipPath", "", &format!("{path}/>"));
        let (wash, space) = (self.confine("wash", reach), matrix(space));
        Ok(format!(
            r#"{path} fill="{WHITE}"/>
               <g filter="{wash}"><g clip-path="{inside}">
                 {path} fill="{fill}"/><g transform="{space}" fill="{INK}">{markings}</g>
               </g></g>"#
        ))
    }

    /// Tint and hatching on the crescent that faces away from the light.
    fn shading(&mut self, part: &Element, shape: &Shape, size: f32, reach: Rect) -> Result<String> {
        let depth = part.number("shade", 0.0)? * size;
        if depth <= 0.0 {
            return Ok(String::new());
        }
        let (path, ink, tint) = (&shape.tag, part.require("ink")?, part.require("tint")?);
        let rise = depth * 1.1;
        let crescent = self.define(
            "mask",
            &format!(r#"maskUnits="userSpaceOnUse" {}"#, region(reach)),
            &format!(r#"{path} fill="white"/>{path} transform="translate(-{depth} -{rise})" fill="black"/>"#),
        );
        let lines = format!(r##"<use href="#hatch-lines" stroke="{ink}"/>"##);
        let hatch = self.define("pattern", r##"href="#hatch""##, &lines);
        let strength = part.number("hatch", 0.8)?;
        Ok(format!(
            r#"<g mask="{crescent}">
                 {path} fill="{tint}" fill-opacity=".26"/>{path} fill="{hatch}" fill-opacity="{strength}"/>
               </g>"#
        ))
    }

    fn anchor(&mut self, anchor: &Element, space: Transform) -> Result<()> {
        let mut point = Point::from_xy(anchor.number("x", 0.0)?, anchor.number("y", 0.0)?);
        space.map_point(&mut point);
        let points = self
            .anchors
            .entry(anchor.require("name")?.to_owned())
            .or_default();
        points.push([point.x, point.y]);
        Ok(())
    }

    /// A shared filter that works on `area` alone: noise is costly, and thin parts need the room.
    fn confine(&mut self, filter: &str, area: Rect) -> String {
        let attributes = format!(
            r##"href="#{filter}" filterUnits="userSpaceOnUse" {}"##,
            region(area)
        );
        self.define("filter", &attributes, "")
    }

    /// Adds a definition and returns the `url()` that refers to it.
    fn define(&mut self, tag: &str, attributes: &str, content: &str) -> String {
        self.definition_count += 1;
        let id = format!("recipe-{}", self.definition_count);
        self.definitions += &format!(r#"<{tag} id="{id}" {attributes}>{content}</{tag}>"#);
        format!("url(#{id})")
    }
}

/// A line or a flat shape in the current ink.
fn pen(source: &Element, default_width: f32) -> Result<Element> {
    let mut line = Element::new("path")
        .with("fill", "none")
        .with("stroke", source.require("ink")?)
        .with("stroke-width", source.number("w", default_width)?);
    line.attributes.extend(source.attributes.clone());
    Ok(line.with("d", geometry::path_data(&geometry::outline(source)?)))
}

fn rivets(source: &Element) -> Result<Element> {
    let dots = format!("0.01 {}", source.number("gap", 2.4)?);
    Ok(pen(source, 0.7)?
        .with("stroke-dasharray", dots)
        .with("stroke-opacity", 0.85))
}

/// Undoes `space` around content that is already in the drawing's space.
fn upright(space: Transform, content: &str) -> Result<String> {
    let undo = matrix(space.invert().context("a transform flattens its content")?);
    Ok(format!(
        r#"<g transform="{undo}" fill="none" stroke="none">{content}</g>"#
    ))
}

fn unpainted(shapes: &[Shape]) -> String {
    shapes.iter().flat_map(|shape| [&shape.tag, "/>"]).collect()
}

/// Swells and turns a figure about its centre, moving its widest point by about `distance`.
fn stray(bounds: Rect, distance: f32) -> Transform {
    let (x, y) = (
        bounds.left().midpoint(bounds.right()),
        bounds.top().midpoint(bounds.bottom()),
    );
    let growth = (2.0 * distance / bounds.width().max(bounds.height())).min(0.12);
    Transform::from_translate(x, y)
        .pre_rotate((growth * 0.4).to_degrees())
        .pre_scale(1.0 + growth, 1.0 + growth)
        .pre_translate(-x, -y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Library;
    use crate::pose::pose;
    use crate::raster::Canvas;

    fn inked(body: &str) -> (Inked, Rect) {
        let source = format!(r#"<svg viewBox="-20 -20 40 40" wobble="0">{body}</svg>"#);
        let root = pose(
            &Library::at("".into()),
            &Element::parse(&source).unwrap(),
            0,
        )
        .unwrap();
        (ink(&root).unwrap(), geometry::view_box(&root).unwrap())
    }

    #[test]
    fn anchors_follow_transforms_and_mirrors() {
        let (inked, _) =
            inked(r#"<g transform="translate(0 5)"><anchor name="tip" x="3" mirror="x"/></g>"#);
        assert_eq!(inked.anchors["tip"], [[3.0, 5.0], [-3.0, 5.0]]);
    }

    #[test]
    fn a_turned_part_is_still_shaded_at_the_bottom_right() {
        let (inked, view) = inked(r#"<part r="16" shade="8" transform="rotate(180)"/>"#);
        let image = Canvas::over(view, 1.0, 2)
            .unwrap()
            .draw(&inked.svg)
            .unwrap();
        let (lit, shaded) = (image[(11, 11)], image[(28, 28)]);
        assert!(lit[1] > 240 && shaded[1] < 215, "{lit:?} {shaded:?}");
    }
}

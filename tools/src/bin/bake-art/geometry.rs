//! Outlines and transforms, read from markup and written back to it.

use anyhow::{Context, Result, bail};
use resvg::tiny_skia::{Path, PathSegment, Point, Rect, Transform};
use resvg::usvg::{self, Group, Node};

use crate::markup::Element;

pub fn parse_svg(text: &str) -> Result<usvg::Tree> {
    Ok(usvg::Tree::from_str(
        text,
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )?)
}

pub fn view_box(root: &Element) -> Result<Rect> {
    let [x, y, width, height] = root.numbers("viewBox")?[..] else {
        bail!("`viewBox` needs four numbers");
    };
    Rect::from_xywh(x, y, width, height)
        .filter(|_| width * height > 0.0)
        .context("`viewBox` is empty")
}

/// The shape that an element's attributes describe, before its `transform`.
pub fn outline(element: &Element) -> Result<Path> {
    if let Some(half) = element.get("half") {
        return close_with_reflection(&path(half)?);
    }
    let (_, tag) = [
        ("d", "path"),
        ("width", "rect"),
        ("r", "circle"),
        ("rx", "ellipse"),
    ]
    .into_iter()
    .find(|(attribute, _)| element.get(attribute).is_some())
    .with_context(|| format!("<{}> needs `d`, `half`, `width`, `r` or `rx`", element.tag))?;
    let mut shape = Element::new(tag);
    for name in [
        "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry",
    ] {
        shape
            .attributes
            .extend(element.get(name).map(|value| (name.into(), value.into())));
    }
    Ok(read(shape)?.0)
}

pub fn path(data: &str) -> Result<Path> {
    Ok(read(Element::new("path").with("d", data))?.0)
}

pub fn transform(element: &Element) -> Result<Transform> {
    match element.get("transform") {
        Some(list) => Ok(read(Element::new("circle").with("r", 1).with("transform", list))?.1),
        None => Ok(Transform::identity()),
    }
}

/// Has usvg read one shape, as it only exposes its parsers for whole documents.
fn read(shape: Element) -> Result<(Path, Transform)> {
    fn first_path(group: &Group) -> Option<(Path, Transform)> {
        match group.children().first()? {
            Node::Group(inner) => first_path(inner),
            Node::Path(path) => Some((path.data().clone(), path.abs_transform())),
            _ => None,
        }
    }
    let tree = parse_svg(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" stroke="red">{shape}</svg>"#
    ))?;
    first_path(tree.root()).with_context(|| format!("{shape} draws nothing"))
}

/// Follows a path, then returns to its start along its reflection in the line x = 0.
fn close_with_reflection(half: &Path) -> Result<Path> {
    let out: Vec<_> = half.segments().collect();
    let mut points = half.points().iter().rev();
    let mut next = || {
        let point = points.next().expect("every segment has its points");
        Point::from_xy(-point.x, point.y)
    };
    let mut back = vec![PathSegment::LineTo(next())];
    for segment in out.iter().skip(1).rev() {
        back.push(match segment {
            PathSegment::LineTo(_) => PathSegment::LineTo(next()),
            PathSegment::QuadTo(..) => PathSegment::QuadTo(next(), next()),
            PathSegment::CubicTo(..) => PathSegment::CubicTo(next(), next(), next()),
            PathSegment::MoveTo(_) | PathSegment::Close => bail!("`half` must be one open path"),
        });
    }
    let data: String = out.into_iter().chain(back).map(command).collect();
    path(&(data + "Z"))
}

/// A path as the value of a `d` attribute.
pub fn path_data(path: &Path) -> String {
    path.segments().map(command).collect()
}

fn command(segment: PathSegment) -> String {
    let at = |point: Point| format!("{:.3} {:.3}", point.x, point.y);
    match segment {
        PathSegment::MoveTo(end) => format!("M{}", at(end)),
        PathSegment::LineTo(end) => format!("L{}", at(end)),
        PathSegment::QuadTo(a, end) => format!("Q{} {}", at(a), at(end)),
        PathSegment::CubicTo(a, b, end) => format!("C{} {} {}", at(a), at(b), at(end)),
        PathSegment::Close => "Z".to_owned(),
    }
}

/// A transform as the value of a `transform` attribute.
pub fn matrix(
    Transform {
        sx,
        ky,
        kx,
        sy,
        tx,
        ty,
    }: Transform,
) -> String {
    format!("matrix({sx} {ky} {kx} {sy} {tx} {ty})")
}

/// The `x`, `y`, `width` and `height` attributes of a rectangle.
pub fn region(rect: Rect) -> String {
    format!(
        r#"x="{}" y="{}" width="{}" height="{}""#,
        rect.x(),
        rect.y(),
        rect.width(),
        rect.height()
    )
}

/// How much a transform enlarges lengths, on average over all directions.
pub fn magnification(transform: Transform) -> f32 {
    (transform.sx * transform.sy - transform.kx * transform.ky)
        .abs()
        .sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_is_closed_by_its_reflection() {
        let whole = outline(&Element::new("part").with("half", "M0 0Q4 0 5 2L1 6")).unwrap();
        let expected = path("M0 0Q4 0 5 2L1 6L-1 6L-5 2Q-4 0 0 0Z").unwrap();
        assert_eq!(whole, expected);
    }
}

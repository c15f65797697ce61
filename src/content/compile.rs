//! Turns a set of files into rules, or finds all that is wrong with them.
//!
//! Names are gathered first, so a definition can refer to any other in any file.

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::bulletml::Pattern;
use super::cast::Catalogue;
use super::files::plain_path;
use super::read::{Reader, Record, Table, Value};
use super::source::suggestion;
use super::{
    Atlas, BulletKind, Cast, EnemyKind, EnemyRules, File, Mistake, Mistakes, Origin, Rules,
    ShooterRules,
};

/// Tables of named definitions, such as `[enemy.scout]`.
const KINDS: [&str; 7] = [
    "bullet", "path", "enemy", "boss", "plane", "scenery", "stage",
];
/// Tables of which there is only one.
const SINGLES: [&str; 5] = ["flying", "classic", "campaign", "snake", "catch"];

const MOST_OF_A_KIND: usize = 2000;
const MOST_LIKES: usize = 16;

type Document<'a> = (&'a File, Spanned<DeValue<'a>>);

/// Sprite names are checked against the `atlas`, if there is one.
pub fn compile(files: Vec<File>, atlas: Option<&Atlas>) -> Result<Rules, Mistakes> {
    let mut mistakes = Vec::new();
    let patterns = parse_patterns(&files, &mut mistakes);
    let documents = parse_documents(&files, &mut mistakes);
    let mut names: BTreeMap<_, _> = KINDS
        .map(|kind| (kind, number(names_of(kind, &documents))))
        .into();
    names.insert("pattern", number(patterns.names.iter().map(String::as_str)));
    let reader = Reader {
        names,
        atlas,
        mistakes: mistakes.into(),
        values_read: 0.into(),
    };
    let definitions = Definitions::gather(&reader, &documents);

    let mut cast = Cast {
        patterns,
        bullets: definitions.catalogue("bullet"),
        paths: definitions.catalogue("path"),
        enemies: definitions.catalogue("enemy"),
        bosses: definitions.catalogue("boss"),
        planes: definitions.catalogue("plane"),
        sceneries: definitions.catalogue("scenery"),
        stages: definitions.catalogue("stage"),
    };
    definitions.check_parts(&cast);
    definitions.check_planes(&cast);
    let (flying, classic) = (
        definitions.required("flying"),
        definitions.required("classic"),
    );
    let (snake, catch) = (definitions.required("snake"), definitions.required("catch"));
    let campaign = definitions.read("", "campaign").unwrap_or_default();
    Mistakes::unless_none(reader.mistakes.into_inner(), ())?;

    cast.dress_patterns();
    let shooter = Arc::new(ShooterRules {
        cast,
        flying,
        classic,
        campaign,
    });
    drop(documents);
    Ok(Rules {
        files,
        shooter,
        snake,
        catch,
    })
}

fn parse_patterns(files: &[File], mistakes: &mut Vec<Mistake>) -> Catalogue<Pattern> {
    let latest: BTreeMap<_, _> = files
        .iter()
        .filter(|file| file.has_extension("xml"))
        .map(|file| (plain_path(&file.path), file))
        .collect();
    let mut patterns = Catalogue::default();
    for (name, file) in latest {
        if patterns.len() == MOST_OF_A_KIND {
            mistakes.push(
                file.source()
                    .mistake(0, format!("there are more than {MOST_OF_A_KIND} patterns")),
            );
            break;
        }
        let pattern = Pattern::parse(file.source()).map_err(|found| mistakes.extend(found.0));
        patterns.names.push(name);
        patterns.items.push(pattern.unwrap_or_default());
    }
    patterns
}

fn parse_documents<'a>(files: &'a [File], mistakes: &mut Vec<Mistake>) -> Vec<Document<'a>> {
    let parse = |file: &'a File| {
        let (table, errors) = DeTable::parse_recoverable(&file.text);
        // One slip often trips the parser several times on its line.
        let mut slips: Vec<_> = errors
            .iter()
            .take(Mistakes::MOST)
            .map(|error| file.source().misspelling(error))
            .collect();
        slips.dedup_by_key(|slip| slip.line);
        mistakes.extend(slips);
        (
            file,
            Spanned::new(table.span(), DeValue::Table(table.into_inner())),
        )
    };
    files
        .iter()
        .filter(|file| file.has_extension("toml"))
        .map(parse)
        .collect()
}

fn names_of<'a>(kind: &str, documents: &'a [Document]) -> impl Iterator<Item = &'a str> {
    let tables = documents
        .iter()
        .filter_map(move |(_, root)| root.get_ref().get(kind)?.get_ref().as_table());
    tables.flat_map(|table| table.keys().map(|name| &**name.get_ref()))
}

/// Each name keeps the index that it first had, so later files move no earlier one.
fn number<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<String, u16> {
    let mut indexes = BTreeMap::new();
    for name in names {
        let next = indexes.len().min(MOST_OF_A_KIND) as u16;
        indexes.entry(name.to_owned()).or_insert(next);
    }
    indexes
}

struct Definitions<'a> {
    reader: &'a Reader<'a>,
    /// By kind, which is empty for a single, and name. The last replaces those before it.
    versions: BTreeMap<(&'a str, &'a str), Vec<Value<'a>>>,
}

impl<'a> Definitions<'a> {
    fn gather(reader: &'a Reader<'a>, documents: &'a [Document<'a>]) -> Self {
        let mut definitions = Self {
            reader,
            versions: BTreeMap::new(),
        };
        let roots = documents.iter().map(|(file, raw)| Value {
            reader,
            file,
            key: &file.path,
            raw,
        });
        for section in roots.flat_map(Value::entries) {
            if KINDS.contains(&section.key) {
                section
                    .entries()
                    .into_iter()
                    .for_each(|value| definitions.add(section.key, value));
            } else if SINGLES.contains(&section.key) {
                definitions.add("", section);
            } else {
                section.fail::<()>(|| {
                    format!(
                        "there is no such table as `{}`{}",
                        section.key,
                        suggestion(section.key, KINDS.into_iter().chain(SINGLES))
                    )
                });
            }
        }
        definitions
    }

    fn add(&mut self, kind: &'a str, value: Value<'a>) {
        let versions = self.versions.entry((kind, value.key)).or_default();
        if let Some(rival) = versions
            .last()
            .filter(|last| (last.file.origin == Origin::Mod) == (value.file.origin == Origin::Mod))
        {
            return value
                .fail(|| format!("`{}` is already defined in {}", value.key, rival.file.path));
        }
        versions.push(value);
    }

    /// A definition, with the keys that it lacks taken from the one that it is `like`. If that is
    /// its own name, it means the built-in one that it replaces.
    fn read<T: Record>(&self, kind: &str, name: &str) -> Option<T> {
        let mut layers = vec![*self.versions.get(&(kind, name))?.last()?];
        while let layer = layers[layers.len() - 1]
            && let Some(raw) = layer.raw.get_ref().get("like")
        {
            let like = Value {
                key: "like",
                raw,
                ..layer
            };
            let name = like.text()?;
            let is_new = |version: &&Value| {
                !layers
                    .iter()
                    .any(|layer| std::ptr::eq(layer.raw, version.raw))
            };
            let small = name.to_lowercase();
            match [name, &small]
                .into_iter()
                .find_map(|name| self.versions.get(&(kind, name)))
                .map(|versions| versions.iter().rfind(is_new))
            {
                Some(Some(&model)) if layers.len() < MOST_LIKES => layers.push(model),
                Some(_) => {
                    return like.fail(|| {
                        format!("`like` goes round in a circle, or more than {MOST_LIKES} steps")
                    });
                }
                None => {
                    let known = self
                        .versions
                        .keys()
                        .filter(|key| key.0 == kind)
                        .map(|key| key.1);
                    return like.fail(|| {
                        format!("there is no `{name}` to be like{}", suggestion(name, known))
                    });
                }
            }
        }
        Some(Table::read(&layers))
    }

    fn required<T: Record>(&self, name: &'static str) -> T {
        if !self.versions.contains_key(&("", name)) {
            self.reader
                .report(|| Mistake::in_file("rules", format!("no file has [{name}]")));
        }
        self.read("", name).unwrap_or_default()
    }

    fn fail(&self, kind: &str, name: &str, cause: String) {
        self.versions
            .get(&(kind, name))
            .and_then(|versions| versions.last())
            .inspect(|value| value.fail(|| cause));
    }

    fn catalogue<T: Record>(&self, kind: &str) -> Catalogue<T> {
        let mut names: Vec<_> = self.reader.names[kind].iter().collect();
        names.sort_by_key(|&(_, index)| index);
        let most = if kind == "bullet" {
            BulletKind::MOST_SHAPES
        } else {
            MOST_OF_A_KIND
        };
        if let Some((name, _)) = names.get(most) {
            self.fail(
                kind,
                name,
                format!("at most {most} of [{kind}] can be defined"),
            );
        }
        let read =
            |(name, _): (&String, _)| (name.clone(), self.read(kind, name).unwrap_or_default());
        let (names, items) = names.into_iter().take(most).map(read).unzip();
        Catalogue { names, items }
    }

    /// The hero's shots are all tested against one grid, which has room for one radius.
    fn check_planes(&self, cast: &Cast) {
        for (name, plane) in cast.planes.names.iter().zip(cast.planes.iter()) {
            let mut radii =
                plane.levels.iter().flatten().filter_map(|barrel| {
                    Some(cast.bullets.get(usize::from(barrel.bullet.0))?.radius)
                });
            if radii
                .next()
                .is_some_and(|first| radii.any(|radius| radius != first))
            {
                self.fail(
                    "plane",
                    name,
                    "a plane's shots must all have the same radius".to_owned(),
                );
            }
            if cast.bullets.is_empty() {
                self.fail("plane", name, "no [bullet] is defined".to_owned());
            }
        }
    }

    /// An enemy that is a part of itself has parts without end, so one limit catches both faults.
    fn check_parts(&self, cast: &Cast) {
        for kind in EnemyKind::all(cast) {
            let (mut holders, mut count) = (vec![&cast[kind]], 0);
            while count <= EnemyRules::MOST_PARTS
                && let Some(holder) = holders.pop()
            {
                count += holder.parts.len();
                holders.extend(
                    holder
                        .parts
                        .iter()
                        .filter_map(|part| cast.enemies.get(usize::from(part.enemy?.0))),
                );
            }
            if count > EnemyRules::MOST_PARTS {
                let name = kind.name(cast);
                self.fail(
                    "enemy",
                    name,
                    format!(
                        "`{name}` is a part of itself, or has more than {} parts",
                        EnemyRules::MOST_PARTS
                    ),
                );
            }
        }
    }
}

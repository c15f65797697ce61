//! Turns checked XML into a [`Pattern`].

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use super::xml::{elements, name};
use super::{
    Address, Basis, Change, Closing, Command, Expression, Fire, Launch, MOST_PARAMETERS, Pattern,
    Quantity, Reference, Shot,
};
use crate::content::source::suggestion;
use crate::content::{Mistake, Mistakes, Source};

type Compiled<T> = Result<T, Mistake>;

pub fn compile(source: Source, document: &Document) -> Result<Pattern, Mistakes> {
    let root = document.root_element();
    let line_starts = source
        .text
        .match_indices('\n')
        .map(|(newline, _)| newline)
        .collect();
    let mut compiler = Compiler {
        source,
        line_starts,
        pattern: Pattern::default(),
        labels: HashMap::new(),
        indexes: HashMap::new(),
        queue: Vec::new(),
        mistakes: Vec::new(),
    };
    compiler.pattern.horizontal = match root.attribute("type") {
        None | Some("none" | "vertical") => false,
        Some("horizontal") => true,
        Some(other) => {
            compiler.note(compiler.fail(
                root,
                format!("the type is `vertical`, `horizontal` or `none`, not `{other}`"),
            ));
            false
        }
    };
    let labelled = || {
        root.descendants()
            .filter(|node| ["action", "fire", "bullet"].contains(&name(*node)))
    };
    let labelled = || labelled().filter_map(|node| Some((node.attribute("label")?, node)));
    // A later label wins, but one on a nested element never hides one at the top level.
    let (outer, nested): (Vec<_>, Vec<_>) =
        labelled().partition(|(_, node)| node.parent() == Some(root));
    compiler.labels.extend(
        nested
            .into_iter()
            .chain(outer)
            .map(|(label, node)| ((name(node), label), node)),
    );

    for (_, top) in
        labelled().filter(|(label, node)| name(*node) == "action" && label.starts_with("top"))
    {
        let start = compiler.thread(top, [top].into_iter());
        compiler.pattern.tops.push(start);
    }
    if compiler.pattern.tops.is_empty() {
        compiler.note(compiler.fail(root, "no <action> has a label that starts with `top`"));
    }
    // What nothing refers to is compiled too, so that its mistakes are found.
    elements(root).for_each(|node| _ = compiler.index_of(node));
    while compiler.mistakes.len() < Mistakes::MOST
        && let Some((node, index)) = compiler.queue.pop()
    {
        let defined = compiler.define(node, index);
        compiler.note(defined);
    }
    Mistakes::unless_none(compiler.mistakes, compiler.pattern)
}

struct Compiler<'a, 'x> {
    source: Source<'a>,
    line_starts: Vec<usize>,
    pattern: Pattern,
    /// By the element's name and its label.
    labels: HashMap<(&'a str, &'a str), Node<'a, 'x>>,
    indexes: HashMap<NodeId, usize>,
    /// Actions, fires and bullets that have an index but are not yet compiled.
    queue: Vec<(Node<'a, 'x>, usize)>,
    mistakes: Vec<Mistake>,
}

fn child<'a, 'x>(node: Node<'a, 'x>, names: &[&str]) -> Option<Node<'a, 'x>> {
    elements(node).find(|child| names.contains(&name(*child)))
}

impl<'a, 'x> Compiler<'a, 'x> {
    fn fail<T>(&self, node: Node, cause: impl Into<String>) -> Compiled<T> {
        Err(self.source.mistake(node.range().start, cause))
    }

    /// Keeps a mistake, and carries on to find the rest.
    fn note(&mut self, outcome: Compiled<()>) {
        self.mistakes.extend(outcome.err());
    }

    fn commands(&mut self, nodes: impl Iterator<Item = Node<'a, 'x>>) {
        for node in nodes {
            if self.mistakes.len() < Mistakes::MOST {
                let compiled = self.command(node);
                self.note(compiled);
            }
        }
    }

    /// The only child that has one of these `names`.
    fn one_of(&self, node: Node<'a, 'x>, names: &[&str]) -> Compiled<Node<'a, 'x>> {
        match elements(node)
            .filter(|child| names.contains(&name(*child)))
            .collect::<Vec<_>>()[..]
        {
            [only] => Ok(only),
            _ => self.fail(
                node,
                format!("<{}> needs one <{}>", name(node), names.join("> or <")),
            ),
        }
    }

    fn here(&self) -> Address {
        self.pattern.commands.len() as Address
    }

    fn emit(&mut self, node: Node, command: Command) {
        self.pattern.commands.push(command);
        self.pattern.lines.push(
            self.line_starts
                .partition_point(|&start| start < node.range().start) as u32
                + 1,
        );
    }

    fn index_of(&mut self, node: Node<'a, 'x>) -> usize {
        fn reserve<T: Default>(list: &mut Vec<T>) -> usize {
            list.push(T::default());
            list.len() - 1
        }
        *self.indexes.entry(node.id()).or_insert_with(|| {
            let index = match name(node) {
                "action" => reserve(&mut self.pattern.actions),
                "fire" => reserve(&mut self.pattern.fires),
                _ => reserve(&mut self.pattern.bullets),
            };
            self.queue.push((node, index));
            index
        })
    }

    fn define(&mut self, node: Node<'a, 'x>, index: usize) -> Compiled<()> {
        match name(node) {
            "action" => {
                self.pattern.actions[index] = self.here();
                self.command(node)?;
                self.emit(node, Command::Close(Closing::Call));
            }
            "fire" => {
                let bullet = self.reference(self.one_of(node, &["bullet", "bulletRef"])?)?;
                self.pattern.fires[index] = Fire {
                    launch: self.launch(node)?,
                    bullet,
                };
            }
            _ => {
                let named = |wanted| elements(node).filter(move |child| name(*child) == wanted);
                let mut roots = named("action").chain(named("actionRef")).peekable();
                let start = roots.peek().is_some().then(|| self.thread(node, roots));
                self.pattern.bullets[index] = Shot {
                    label: node.attribute("label").unwrap_or_default().to_owned(),
                    kind: Default::default(),
                    launch: self.launch(node)?,
                    start,
                };
            }
        }
        Ok(())
    }

    fn thread(&mut self, owner: Node, roots: impl Iterator<Item = Node<'a, 'x>>) -> Address {
        let start = self.here();
        for root in roots {
            if self.here() != start {
                self.emit(root, Command::Close(Closing::Root));
            }
            self.commands([root].into_iter());
        }
        self.emit(owner, Command::Close(Closing::Thread));
        start
    }

    fn command(&mut self, node: Node<'a, 'x>) -> Compiled<()> {
        let command = match name(node) {
            "action" if elements(node).next().is_some() => {
                self.commands(elements(node));
                return Ok(());
            }
            "repeat" => {
                self.emit(
                    node,
                    Command::Repeat(self.expression(self.one_of(node, &["times"])?)?),
                );
                let body = self.here();
                self.command(self.one_of(node, &["action", "actionRef"])?)?;
                Command::Close(Closing::Repeat(body))
            }
            "accel" => return self.accelerate(node),
            "actionRef" => Command::Call(self.reference(node)?),
            "fire" | "fireRef" => Command::Fire(self.reference(node)?),
            "changeDirection" => {
                Command::ChangeDirection(self.change(node, self.one_of(node, &["direction"])?)?)
            }
            "changeSpeed" => {
                Command::ChangeSpeed(self.change(node, self.one_of(node, &["speed"])?)?)
            }
            "wait" => Command::Wait(self.expression(node)?),
            "vanish" => Command::Vanish,
            _ => Command::Pass,
        };
        self.emit(node, command);
        Ok(())
    }

    fn accelerate(&mut self, node: Node<'a, 'x>) -> Compiled<()> {
        let axes = ["horizontal", "vertical"].map(|axis| {
            child(node, &[axis])
                .map(|it| self.change(node, it))
                .transpose()
        });
        let [across, down] = axes;
        let (x, y) = if self.pattern.horizontal {
            (down?, across?.map(Change::negated))
        } else {
            (across?, down?)
        };
        self.emit(node, Command::Accelerate([x, y].into()));
        Ok(())
    }

    fn reference(&mut self, node: Node<'a, 'x>) -> Compiled<Reference> {
        let Some(kind) = name(node).strip_suffix("Ref") else {
            return Ok(Reference {
                index: self.index_of(node),
                parameters: None,
            });
        };
        let Some(label) = node.attribute("label") else {
            return self.fail(node, format!("<{kind}Ref> needs a label"));
        };
        let Some(&target) = self.labels.get(&(kind, label)) else {
            let known = self
                .labels
                .keys()
                .filter(|key| key.0 == kind)
                .map(|key| key.1);
            return self.fail(
                node,
                format!(
                    "no <{kind}> has the label `{label}`{}",
                    suggestion(label, known)
                ),
            );
        };
        if elements(node).count() > MOST_PARAMETERS {
            return self.fail(
                node,
                format!("at most {MOST_PARAMETERS} parameters can be passed"),
            );
        }
        let parameters = elements(node)
            .map(|parameter| self.expression(parameter))
            .collect::<Compiled<_>>()?;
        Ok(Reference {
            index: self.index_of(target),
            parameters: Some(parameters),
        })
    }

    fn launch(&self, node: Node) -> Compiled<Launch> {
        let quantity = |wanted| {
            child(node, &[wanted])
                .map(|it| self.quantity(it))
                .transpose()
        };
        Ok(Launch {
            direction: quantity("direction")?,
            speed: quantity("speed")?,
        })
    }

    fn change(&self, node: Node<'a, 'x>, to: Node) -> Compiled<Change> {
        Ok(Change {
            to: self.quantity(to)?,
            term: self.expression(self.one_of(node, &["term"])?)?,
        })
    }

    fn quantity(&self, node: Node) -> Compiled<Quantity> {
        let basis = match node.attribute("type") {
            None | Some("aim") if name(node) == "direction" => Basis::Aim,
            None | Some("aim" | "absolute") => Basis::Absolute,
            Some("relative") => Basis::Relative,
            Some("sequence") => Basis::Sequence,
            Some(other) => {
                return self.fail(
                    node,
                    format!(
                        "the type is `aim`, `absolute`, `relative` or `sequence`, not `{other}`"
                    ),
                );
            }
        };
        Ok(Quantity {
            basis,
            value: self.expression(node)?,
        })
    }

    fn expression(&self, node: Node) -> Compiled<Expression> {
        let text: String = node
            .children()
            .filter(Node::is_text)
            .filter_map(|text| text.text())
            .collect();
        Expression::parse(&text)
            .or_else(|cause| self.fail(node, format!("in <{}>, {cause}", name(node))))
    }
}

impl Change {
    fn negated(mut self) -> Self {
        self.to.value = self.to.value.negated();
        self
    }
}

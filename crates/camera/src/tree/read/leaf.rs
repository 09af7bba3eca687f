//! Reads one leaf of a file, which becomes a leaf for each axis that it works on.

use super::{BRANCHES, Scope, TreeReader};
use crate::Trees;
use crate::files::json::Json;
use crate::files::tree_file::missing_setting;
use crate::names;
use crate::tree::node::{Argument, Code, LeafUse, Node, Source};
use crate::values::kind::Kind;
use crate::want::blackboard::SLOTS;
use crate::want::leaves::{self, Need, param};

impl TreeReader {
    pub(super) fn leaf(
        &mut self,
        trees: &Trees,
        name: &str,
        json: Json,
        body: Option<Json>,
        scope: &Scope,
    ) -> Option<Node> {
        let (code, params) = trees.leaf(name).or_else(|| {
            let custom = trees.custom.iter().map(|leaf| leaf.name.as_str());
            let known =
                custom.chain(leaves::all().map(|leaf| -> &str { leaf.name })).chain(BRANCHES);
            let cause = format!("there is no node or leaf `{name}`");
            self.fault(scope, json.error(cause, names::suggest(name, known)))
        })?;
        let known: Vec<&str> = params.iter().map(|(name, ..)| name.as_str()).collect();
        let given = self.settings(body, &known, scope);

        // The axes to make a leaf for. One that is not on the included axis uses no property.
        let mut axes = vec![None];
        if let (Some(i), Code::BuiltIn(kind)) = (known.iter().position(|&n| n == "axis"), &code)
            && let (Kind::Choice(choices), default) = (params[i].1, kind.params[i].default)
        {
            let chosen = match given[i] {
                Some(json) => Some(choices[self.axis(json, choices, scope)?]),
                None => default,
            };
            axes = match chosen {
                Some("both") => vec![Some(0), Some(1)],
                chosen => vec![choices.iter().position(|&choice| Some(choice) == chosen)],
            };
            // A leaf with only `x` or `y` to choose from reads that axis, and does not move it.
            if choices != param::AXIS {
                axes.retain(|&axis| scope.axis.is_none_or(|only| axis != Some(1 - only)));
            }
        } else if scope.axis == Some(0)
            && matches!(&code, Code::BuiltIn(k) if k.needs.contains(&Need::Height))
        {
            axes.clear();
        }
        if axes.is_empty() {
            return Some(self.skipped());
        }

        let mut arguments = Vec::new();
        let mut label = names::kebab(name).replace('-', "_");
        for ((param, kind, default), given) in params.iter().zip(given) {
            let source = match (given, default) {
                (Some(json), _) => self.argument(param, *kind, json, scope),
                (None, Some(default)) => kind.accept(default).ok().map(Source::Literal),
                (None, None) => self.fault(scope, missing_setting(json, name, param, *kind)),
            };
            match (&source, given.filter(|_| param != "axis")) {
                (Some(Source::Property(name)), _) => label += &format!(" {name}"),
                (Some(Source::Literal(value)), Some(_)) => label += &format!(" {value}"),
                (Some(Source::Expression(_, text)), _) => label += &format!(" {text}"),
                _ => {}
            }
            arguments.push(source.map(|source| Argument { kind: *kind, source }));
        }
        let arguments: Vec<Argument> = arguments.into_iter().collect::<Option<_>>()?;

        let formulas = self.formulas(&arguments);

        let mut nodes = Vec::new();
        for axis in axes {
            let first = self.arguments.len();
            self.arguments.extend(arguments.iter().cloned());
            let mut label = label.clone();
            if let (Some(axis), Some(i)) = (axis, known.iter().position(|&name| name == "axis")) {
                self.arguments[first + i].source = Source::Literal(param::EASED_AXES[axis].into());
                label = format!("{label} ({})", param::EASED_AXES[axis]);
            }
            let arguments = first..self.arguments.len();
            let leaf = LeafUse {
                code: code.clone(),
                arguments,
                formulas: formulas.clone(),
                axis,
                slot: self.slots,
                label,
            };
            if leaf.needs(Need::Slot) || matches!(code, Code::Custom(_)) {
                self.slots += 1;
                if self.slots > SLOTS {
                    let cause = format!("over {SLOTS} leaves that keep a memory, such as `{name}`");
                    return self.fault(scope, json.error(cause, "use fewer"));
                }
            }
            nodes.push(self.add(leaf));
        }
        if nodes.len() == 1 { nodes.pop() } else { Some(Node::Sequence(nodes)) }
    }

    pub(super) fn skipped(&mut self) -> Node {
        let label = "(other axis)".to_owned();
        self.add(LeafUse {
            code: Code::Skipped,
            arguments: 0..0,
            formulas: Vec::new(),
            axis: None,
            slot: 0,
            label,
        })
    }

    fn add(&mut self, leaf: LeafUse) -> Node {
        self.leaves.push(leaf);
        Node::Leaf((self.leaves.len() - 1) as u16)
    }
}

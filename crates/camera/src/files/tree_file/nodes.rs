//! The syntax of a behavior's nodes, whatever they mean.

use super::Dialect;
use crate::Problem;
use crate::files::json::Json;
use crate::values::kind::Kind;

const MAX_NODES: usize = 4096;
/// Bounds the work on files that include each other many times over.
const MAX_BYTES_READ: usize = 16 << 20;

/// `"grounded"` or `{ "follow": … }`, with a `note` allowed beside the name.
pub(crate) struct WrittenNode<'a> {
    pub name: String,
    pub body: Option<Json<'a>>,
}

/// Reads nodes, and keeps a tree within the limits on its size.
#[derive(Default)]
pub(crate) struct NodeCounter {
    nodes: usize,
    bytes: usize,
}

impl NodeCounter {
    /// Whether a limit has been passed and reported, so that nothing more should be read.
    pub fn is_spent(&self) -> bool {
        self.nodes > MAX_NODES
    }

    pub fn count_file(&mut self, text: &str) {
        self.bytes += text.len();
    }

    pub fn read<'a>(
        &mut self,
        json: Json<'a>,
        depth: usize,
        dialect: &Dialect,
    ) -> Result<WrittenNode<'a>, Problem> {
        let Dialect { noun, max_depth, example_node, list_branch, .. } = *dialect;
        self.nodes += 1;
        self.bytes += json.text().len();
        if depth > max_depth || self.is_spent() || self.bytes > MAX_BYTES_READ {
            self.nodes = MAX_NODES + 1;
            let cause =
                format!("the {noun} is too large: over {max_depth} deep or {MAX_NODES} nodes");
            return Err(json.error(cause, "make it simpler"));
        }
        written_node(json).ok_or_else(|| {
            let remedy = format!(
                "write one name and its settings, such as {example_node}; put several in a list \
                 under `{list_branch}`"
            );
            json.error("this is not one node", remedy)
        })
    }
}

fn written_node(json: Json) -> Option<WrittenNode> {
    if let Some(name) = json.string() {
        return Some(WrittenNode { name, body: None });
    }
    let mut members = json.members()?;
    members.retain(|(key, _)| key != "note");
    let [(name, body)] = <[_; 1]>::try_from(members).ok()?;
    Some(WrittenNode { name, body: Some(body) })
}

/// The nodes that are listed in a branch's `body`.
pub(crate) fn children<'a>(branch: &str, body: Json<'a>) -> Result<Vec<Json<'a>>, Problem> {
    body.items().filter(|items| !items.is_empty()).ok_or_else(|| {
        let cause = format!("`{branch}` is empty or is not a list");
        body.error(cause, "give it a list of nodes: [ … ]")
    })
}

/// The settings of a leaf, in the order of `known`. A bare value is the first.
pub(crate) fn settings<'a>(
    body: Option<Json<'a>>,
    known: &[&str],
    problems: &mut Vec<Problem>,
) -> Vec<Option<Json<'a>>> {
    let mut settings = body.and_then(|body| body.fields(known, problems)).unwrap_or(vec![body]);
    if let (Some(Some(bare)), []) = (settings.first(), known) {
        problems.push(bare.error("this leaf has no settings", "write its name alone"));
    }
    settings.resize(known.len(), None);
    settings
}

pub(crate) fn missing_setting(node: Json, leaf: &str, setting: &str, kind: Kind) -> Problem {
    node.error(format!("`{leaf}` needs `{setting}`"), format!("give {}", kind.wanted()))
}

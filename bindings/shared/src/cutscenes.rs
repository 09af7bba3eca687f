//! Cutscenes by name.

use leadroom::{Cutscene, Error, Problem, Value};

use crate::files::{GameFiles, stem};
use crate::{Follower, decode};

impl Follower {
    /// Adds a cutscene, named after its file, in place of any of that name.
    pub fn add_cutscene(&mut self, path: &str, json: &str) -> Result<(), Error> {
        self.cutscenes.insert(stem(path).to_lowercase(), Cutscene::parse(stem(path), json)?);
        Ok(())
    }

    /// Plays a cutscene that was added, or else the file `name`, or else one beside the map, or else
    /// a built-in one. Without `files`, files come from the disk.
    pub fn play_cutscene(
        &mut self,
        name: &str,
        properties: &[(String, Value)],
        files: Option<GameFiles>,
    ) -> Result<(), Error> {
        let mut cutscene = match self.cutscenes.get(&stem(name).to_lowercase()) {
            Some(added) => added.clone(),
            None => self.read_cutscene(name, files.unwrap_or(GameFiles::DISK))?,
        };
        for (property, value) in properties {
            cutscene = cutscene.with_property(property, value.clone())?;
        }
        // With no map, a place in numbers is in world units.
        self.runtime.play(&self.runtime.placed(&cutscene))
    }

    fn read_cutscene(&self, name: &str, files: GameFiles) -> Result<Cutscene, Error> {
        let folder = &self.map_path[..self.map_path.rfind(['/', '\\']).map_or(0, |end| end + 1)];
        let file = format!("{}.json", name.strip_suffix(".json").unwrap_or(name));
        let beside = [format!("{folder}cutscenes/{file}"), format!("{folder}{file}")];
        let mut paths = (file == name).then_some(&file).into_iter().chain(&beside);
        if let Some(bytes) = paths.find_map(|path| (files.read)(path)) {
            return Cutscene::parse(stem(name), &decode(&bytes));
        }
        Cutscene::builtin(name).map_err(|_| {
            let remedy = format!("add it first, or save it as `{}`", beside[0]);
            Problem::error(format!("there is no cutscene `{name}`"), remedy).into()
        })
    }
}

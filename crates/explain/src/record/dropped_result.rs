//! What became of a winning answer that its caller did not pass on.

use super::calls::Calls;
use super::code::{Place, Site, SiteKind, Value};
use super::log::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Nothing read it.
    Dropped,
    /// The variable that held it was given another value.
    Overwritten,
    /// It was read, and something else counted for more.
    Outvoted,
}

impl Calls<'_> {
    /// How and where the win of a call was lost.
    pub(crate) fn fate(&self, call: usize) -> Option<(Fate, Option<Place>)> {
        let frames = &self.run.frames;
        let is_lost = |&frame: &usize| {
            (frames[frame].parent).is_some_and(|parent| frames[parent].value.unwrap_or(0) == 0)
        };
        let won = self.links(call).find(is_lost)?;
        let (loser, since) = (frames[won].parent?, frames[won].steps.end);
        let (site, at_call) = (frames[won].from?, self.made_at(won));
        let statement = self.site(self.outward(site).last()?);
        let later = self
            .run
            .own(loser)
            .filter(|&(at, it)| at >= since && it.event == Event::Ran);
        let later = Vec::from_iter(later.filter_map(|(at, _)| self.site_at(at)));
        // The first thing after the call that makes the answer: a `return`, or a variable's new value.
        let outvoted = || match self.return_of(loser) {
            Some((at, site)) if at >= since && site.value == Value::Other => Some(site.place),
            Some((at, _)) => Some(self.origin(at))
                .filter(|&at| at >= since)
                .and_then(|at| self.place_at(at)),
            None => None,
        };
        Some(match &statement.kind {
            SiteKind::Plain => (Fate::Dropped, at_call),
            SiteKind::Return => (Fate::Outvoted, at_call),
            SiteKind::Assign(pairs) => {
                let name = pairs.last().map_or("", |(name, _)| name);
                let replaces = |site: &&&Site| {
                    site.within.is_none()
                        && site.assigned(name).is_some_and(|it| !mentions(it, name))
                };
                let reads = |site: &Site| {
                    let times = site.names.iter().filter(|it| mentions(name, it)).count();
                    times > usize::from(site.assigned(name).is_some())
                };
                let mut sites = self.search.code.sites.iter();
                // In `won = right && left`, it was lost on the spot.
                let is_mixed = statement.value != Value::Call;
                match later.iter().find(replaces) {
                    Some(site) => (Fate::Overwritten, Some(site.place)),
                    None if !sites.any(reads) => (Fate::Dropped, at_call),
                    None if is_mixed => (Fate::Outvoted, at_call),
                    None => (Fate::Outvoted, outvoted().or(at_call)),
                }
            }
            _ => (Fate::Outvoted, outvoted().or(at_call)),
        })
    }
}

fn mentions(text: &str, name: &str) -> bool {
    let mut words = text.split(|c: char| !(c.is_alphanumeric() || c == '_'));
    text == name
        || words.any(|word| word == name)
        || name.contains(['.', '[']) && text.contains(name)
}

//! Which atlas pages a stage is drawn from, so that they can be loaded before they are seen.

use std::collections::{BTreeSet, VecDeque};

use crate::content::{Atlas, Cast, EnemyKind, StageId};

pub fn pages_of(cast: &Cast, atlas: &Atlas, stage: StageId) -> Vec<u16> {
    let (stage, mut sprites) = (&cast[stage], Vec::new());
    let scenery = &cast[stage.scenery];
    sprites.extend(
        [&scenery.paper]
            .into_iter()
            .chain(&scenery.cloud)
            .chain(&scenery.bank),
    );
    sprites.extend(
        scenery
            .region
            .iter()
            .flat_map(|region| region.land.iter().chain(&region.water)),
    );
    sprites.extend(
        scenery
            .landmarks
            .iter()
            .map(|it| &it.sprite)
            .chain(scenery.strips.iter().map(|it| &it.sprite)),
    );

    let bosses = || stage.fights.iter().map(|fight| &cast[fight.boss]);
    sprites.extend(bosses().flat_map(|boss| &boss.portrait));
    let waves = stage.waves.iter().chain(
        bosses()
            .flat_map(|boss| &boss.phase)
            .flat_map(|phase| &phase.waves),
    );
    let kinds = waves
        .map(|wave| wave.enemy)
        .chain(bosses().map(|boss| boss.enemy));
    for kind in kin(cast, kinds) {
        let parts = cast[kind].parts.iter().flat_map(|part| &part.sprite);
        sprites.extend(parts.chain(&cast[kind].sprite));
    }
    let pages: BTreeSet<_> = sprites
        .into_iter()
        .flat_map(|name| atlas.sheet(name).pages())
        .collect();
    pages.into_iter().collect()
}

/// These `kinds`, and then each that is a part of one or splits from one, once.
pub fn kin(cast: &Cast, kinds: impl IntoIterator<Item = EnemyKind>) -> Vec<EnemyKind> {
    let (mut waiting, mut seen, mut found) =
        (VecDeque::from_iter(kinds), BTreeSet::new(), Vec::new());
    while let Some(kind) = waiting.pop_front() {
        if seen.insert(kind) {
            let enemy = &cast[kind];
            waiting.extend(enemy.parts.iter().filter_map(|part| part.enemy));
            waiting.extend(enemy.splits.as_ref().map(|split| split.enemy));
            found.push(kind);
        }
    }
    found
}

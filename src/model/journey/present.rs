//! What a beaten host gives.

use serde::Deserialize;

use crate::model::decor::{Cloth, Hat};
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Present {
    Hat(Hat),
    Objects(Objects),
    Cloth(Cloth),
}

impl Present {
    pub fn name(self) -> Phrase {
        match self {
            Self::Hat(hat) => say!("hat-name", hat = format!("{hat:?}").to_lowercase()),
            Self::Objects(objects) => say!("objects-name", objects = objects.key()),
            Self::Cloth(cloth) => say!("cloth-present", cloth = format!("{cloth:?}").to_lowercase()),
        }
    }
}

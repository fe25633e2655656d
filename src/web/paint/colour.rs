//! The colours that the painters name.

/// Each is a variable in `assets/styles/colours.css`: `StoneShade` is `--stone-shade`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Ink,
    Page,
    Good,
    Outline,
    White,
    Sun,
    Sky,
    StoneShade,

    Safe,
    Deadly,
    Unproved,
    Clue,
    ClueTint,
    SecondClue,
    ThirdClue,
    FourthClue,

    ClothVeil,
    ClothRoute,

    MeadowVeil,
    Sand,
    Earth,
    CountZero,
    CountOne,
    CountTwo,
    CountThree,
    CountMany,

    CaveVeil,
    Lantern,
    LitRoom,
    FoundRoom,
    North,
    East,
    South,
    West,
}

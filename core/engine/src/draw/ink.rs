//! The roles that figures have, and each one's colours.

macro_rules! inks {
    ($($(#[$doc:meta])* $name:ident $colours:expr,)*) => {
        /// A role, which each theme gives a colour. Shells name only those up to `Glow`, and look the rest up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[non_exhaustive]
        pub enum Ink {
            $($(#[$doc])* $name,)*
        }

        impl Ink {
            /// Light, dark, true black, and high contrast in light and in dark. With no alpha, a colour is opaque.
            #[expect(clippy::unreadable_literal, reason = "colours are known by their six digits")]
            pub(super) const COLOURS: &[(Self, [u32; 5])] = &[$((Self::$name, $colours),)*];
        }
    };
}

inks! {
    /// Behind every screen.
    Page        [0xF6F0E4, 0x14161B, 0x000000, 0xFFFFFF, 0x000000],
    /// Cards and panels.
    Card        [0xFFFEFB, 0x22252D, 0x15171B, 0xFFFFFF, 0x000000],
    /// Dividers and the edges of cards and keys.
    Outline     [0xE7DDCA, 0x353A46, 0x2C3038, 0x000000, 0xFFFFFF],
    /// Secondary buttons, pills and tracks.
    Chip        [0xEDE3CF, 0x30343F, 0x262931, 0xE6E6E6, 0x2A2A2A],
    /// A raised key's face.
    Key         [0xFFFEFB, 0x2F333F, 0x22252C, 0xFFFFFF, 0x1C1C1C],
    /// The edge that shows under a key.
    KeyEdge     [0xDBCBAB, 0x08090C, 0x0F1014, 0x000000, 0xFFFFFF],
    /// Ordinary text, targets and givens.
    Body        [0x2A2118, 0xF1EDE4, 0xECE9E2, 0x000000, 0xFFFFFF],
    /// Quiet text.
    Muted       [0x685D4D, 0xB0AEA8, 0xA8A6A1, 0x333333, 0xDADADA],
    /// Buttons, and all that a hint points at.
    Accent      [0x1C57A8, 0x9CC4FF, 0x9CC4FF, 0x003C96, 0x9CD0FF],
    /// Text on a primary button, and a hint's letters.
    OnAccent    [0xFFFFFF, 0x0B1E3A, 0x0B1E3A, 0xFFFFFF, 0x000000],
    /// Behind the text of a blue chip.
    AccentFill  [0xDAE8FC, 0x283B5C, 0x1B2E4E, 0xD6E7FF, 0x0A2A55],
    /// A chosen option or tool, a badge, and Continue.
    Sun         [0xFFDC7A, 0xFFD772, 0xF7CF68, 0xFFE14D, 0xFFE14D],
    /// Text on that yellow.
    OnSun       [0x2A2118, 0x241A08, 0x241A08, 0x000000, 0x000000],
    /// The card of the game in play.
    Walnut      [0x47301D, 0x43301F, 0x33241A, 0x2B1A0C, 0x2B1A0C],
    /// Text on that card.
    OnWalnut    [0xFFF8EA, 0xFFF8EA, 0xF7F0E2, 0xFFFFFF, 0xFFFFFF],
    /// Quiet text on that card.
    OnWalnutMuted [0xDCC6A6, 0xD6C1A3, 0xCDB99C, 0xF0E4D2, 0xF0E4D2],
    /// Text and icons in the colour of wood.
    Amber       [0x935410, 0xE8B069, 0xE2AA63, 0x6B3800, 0xFFC780],
    /// Ticks, and good news.
    Good        [0x1A6630, 0x8FE0A4, 0x8FE0A4, 0x00501A, 0x8CFFA8],
    /// Marks, refusals and warnings.
    Bad         [0xAD1A1A, 0xFFADA4, 0xFFADA4, 0x9C0000, 0xFFB4AC],
    /// Opaque. It sweeps over a cage that turns green, and over a solved board, at a third of its strength or less.
    Glow        [0x2FBF5F, 0x6FE896, 0x6FE896, 0x00A03C, 0x6FFF9A],
    /// Behind the chosen square.
    Chosen      [0xFFE08A, 0x464B5B, 0x383C49, 0xFFE14D, 0x3E3E3E],
    /// The ring around it, and numbers equal to its own.
    OnChosen    [0x2A2118, 0xFFD772, 0xFFD772, 0x000000, 0xFFE14D],
    /// A plain square.
    Square      [0xFFFBF1, 0x1D2027, 0x0D0E12, 0xFFFFFF, 0x000000],
    /// Between two squares. It is translucent, except in high contrast.
    Groove      [0x389A7238, 0x1FDCE4FF, 0x24DCE4FF, 0x858585, 0x7A7A7A],
    /// Translucent: the shadow of the tray and its walls.
    Shade       [0x7A5A3410, 0xA6000000, 0xB4000000, 0x30000000, 0x01000000],
    /// The top of the rim and the walls.
    Wood        [0xBC8443, 0xA87844, 0x9A6C3C, 0x5A3512, 0xE8C48E],
    /// Its grain, and its side nearest the player.
    WoodDeep    [0x955F28, 0x91663A, 0x855C32, 0x3A2008, 0xD2A96C],
    /// The light on a wall's far edge.
    WoodLight   [0xDDB176, 0xD3A66B, 0xC4985F, 0x000000, 0xFFFFFF],
    /// The side that shows below a wall's top.
    WoodSide    [0x6E4219, 0x4A3119, 0x402A15, 0x000000, 0x6B5230],
    /// Box lines, diagonals and the edge of a wall.
    Wall        [0x96622A, 0xC79C62, 0xBF955C, 0x000000, 0xFFFFFF],
    /// The edge of one of several grids, where cages have walls.
    GridEdge    [0x6F5BA8, 0xB5A6EE, 0xAC9DE6, 0x6438C0, 0xB8A0FF],
    /// A cage drawn inside its squares.
    CageLine    [0x766A58, 0x9EA2AC, 0x989CA6, 0x000000, 0xFFFFFF],
    /// The Tenth Box, and squares that two grids share.
    Tint        [0xE9E2F4, 0x39354F, 0x29243F, 0xDDD3F7, 0x30265A],
    /// The chosen square's row and column.
    Lit         [0xF8EFDB, 0x282C35, 0x1A1C22, 0xEFEFEF, 0x1A1A1A],
    /// The chosen square's cage, and the squares that a sum leaves over.
    LitCage     [0xFFF1C4, 0x373C49, 0x282B35, 0xFFF5BF, 0x2C2C2C],
    /// A green cage.
    GoodFill    [0xDCF0D7, 0x213F33, 0x12301F, 0xC9F2CF, 0x003814],
    /// A red cage.
    BadFill     [0xFCDDD7, 0x50282D, 0x421A1C, 0xFFD6D2, 0x500A0A],
    /// Translucent: over all that a hint does not speak of.
    Veil        [0xB0EADFCA, 0xA814161B, 0xA8000000, 0x99E4E4E4, 0x99000000],
    /// What is written there.
    Dimmed      [0x665E50, 0x8F9198, 0x8A8C93, 0x484848, 0xA8A8A8],
    /// Behind a number or note equal to the chosen one.
    Equal       [0xFFE08A, 0x5F3D16, 0x533410, 0xFFE14D, 0x573400],
    /// The player's numbers.
    Entered     [0x1A4580, 0xB4D0FF, 0xB4D0FF, 0x002C70, 0xB4DCFF],
    /// The player's notes.
    Note        [0x554D42, 0xC5C9D3, 0xBFC5D0, 0x1A1A1A, 0xF0F0F0],
    /// The player's corner marks.
    Corner      [0x0A4FC0, 0x8CC6FF, 0x8CC6FF, 0x0036A8, 0xA4D6FF],
    /// A cage of the player's own.
    Kept1       [0x007784, 0x4FD6D0, 0x4FD6D0, 0x005F68, 0x60E8E0],
    /// One that shares a square with it.
    Kept2       [0xA82C94, 0xEE9AE6, 0xEE9AE6, 0x94127E, 0xFFA8F0],
    /// One that shares squares with both.
    Kept3       [0x5A55CC, 0xB4B0FF, 0xB4B0FF, 0x3F35B8, 0xC4C0FF],
    /// A number entered since the checkpoint.
    Trial       [0x70299E, 0xE2BCFF, 0xE2BCFF, 0x5A0090, 0xEAC4FF],
    /// A white dot or bar.
    White       [0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF],
    /// A black dot.
    Black       [0x000000, 0x000000, 0x000000, 0x000000, 0x000000],
    /// A German whisper.
    German      [0x2A7F3B, 0x62C87A, 0x62C87A, 0x006A1E, 0x62E880],
    /// Its pale band.
    GermanFill  [0xB2E8B8, 0x1E5230, 0x174628, 0xA8ECB2, 0x0C4A20],
    /// A Dutch whisper.
    Dutch       [0xB0560A, 0xF5A552, 0xF5A552, 0x9A4200, 0xFFB060],
    /// Its pale band.
    DutchFill   [0xFFD3A0, 0x783C0A, 0x6A3408, 0xFFCE94, 0x5E3200],
    /// A renban line.
    Renban      [0x8646BD, 0xC79BF2, 0xC79BF2, 0x6C1CB0, 0xD4A8FF],
    /// Its pale band.
    RenbanFill  [0xE4CDF8, 0x50397A, 0x452E6C, 0xE2C8FA, 0x4A2080],
    /// A thermometer.
    Thermo      [0x0F7680, 0x55C6CE, 0x55C6CE, 0x005F68, 0x60E0E8],
    /// Its pale band.
    ThermoFill  [0xB5E6E6, 0x174E55, 0x12434A, 0xA6E4E6, 0x06464C],
    /// A palindrome.
    Palindrome  [0xB23A8C, 0xF092D2, 0xF092D2, 0x9C1472, 0xFFA0E0],
    /// Its pale band.
    PalindromeFill [0xF9CDEA, 0x692D58, 0x5C254D, 0xFAC6EA, 0x641650],
    /// An even or odd square, and an arrow where something is written over it.
    ArrowFill   [0xDAD7D2, 0x434752, 0x3C414B, 0xCCCCCC, 0x404040],
    /// A broken line.
    BadLine     [0xFBC0B8, 0x702C2E, 0x662426, 0xFFBCB4, 0x701414],
    /// An arrow and its circle.
    Arrow       [0x6F6D6A, 0xA3A8B3, 0xA3A8B3, 0x444444, 0xC8C8C8],
    /// The first of six colours that a player can give to squares.
    Blue        [0xA9D6F5, 0x1B4F78, 0x1B4F78, 0x9CCFF5, 0x14548C],
    /// The second.
    Orange      [0xFFC794, 0x70400F, 0x70400F, 0xFFBB7A, 0x7C4200],
    /// The third.
    Teal        [0x96DECB, 0x10564B, 0x10564B, 0x80D9C2, 0x005C4E],
    /// The fourth.
    Pink        [0xFAC2DC, 0x7A2C52, 0x7A2C52, 0xFAB4D4, 0x8A2456],
    /// The fifth.
    Purple      [0xD9C9FA, 0x523C8C, 0x523C8C, 0xD2BEFA, 0x5A3CA4],
    /// The sixth.
    Grey        [0xD0D0D0, 0x4A4C50, 0x4A4C50, 0xC8C8C8, 0x505050],
    /// The first of five faint tints for neighbouring cages.
    CageTint1   [0xFFFBF1, 0x1D2027, 0x0D0E12, 0xFFFFFF, 0x000000],
    /// The second.
    CageTint2   [0xEFEEFA, 0x2B2A3B, 0x161525, 0xF1F0FC, 0x141426],
    /// The third.
    CageTint3   [0xEBF4F1, 0x212E30, 0x0B1A1B, 0xEDF7F4, 0x061A1A],
    /// The fourth.
    CageTint4   [0xFAEFEC, 0x31282D, 0x1E1215, 0xFCF1EE, 0x201012],
    /// The fifth.
    CageTint5   [0xEAF2FA, 0x212C3A, 0x0C1724, 0xECF4FC, 0x081626],
    /// The rim of a black dot. On a dark board a white one would make the dot look white.
    DotRim      [0xFFFBF1, 0x9498A2, 0x90949E, 0xFFFFFF, 0x9A9A9A],
    /// The light on a black dot.
    Gleam       [0x8A8A8A, 0x8E929C, 0x8E929C, 0x000000, 0x9A9A9A],
}

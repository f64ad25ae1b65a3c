package cineload.title;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TitlesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          Heat (1995)                                  => Heat (1995)
          Heat [1995]                                  => Heat (1995)
          Heat - 1995                                  => Heat (1995)
          Heat – 1995                                  => Heat (1995)
          Heat,1995                                    => Heat (1995)
          (1995) Heat                                  => Heat (1995)
          Heat (1995 film)                             => Heat (1995)
          Heat (Michael Mann, 1995) - loved it         => Heat (1995)
          Heat (I) (1995)                              => Heat (1995)
          Heat (Kinofassung)                           => Heat
          AKA Jane Roe                                 => AKA Jane Roe
          Se7en (aka Seven)                            => Se7en / Seven
          Eat, Sleep, Die                              => Die Eat, Sleep / Eat, Sleep, Die
          Heat (Director's Cut)                        => Heat
          The Wire (TV Series 2002–2008)               => The Wire (2002), series
          1917                                         => 1917
          Fargo (TV)                                   => Fargo, series
          Fargo (2014-2024)                            => Fargo (2014), series
          <b>Heat</b> ★★★½                             => Heat
          Dune (1984), unlike the [new](imdb.com/title/tt1160419) => Dune (1984)
          ./Dune (1984)/movie.mkv                      => Dune (1984)
          Heat.1995-GRP                                => Heat 1995
          Dark - 1x01 - Secrets.mkv                    => Dark, series, season 1, episode 1, Secrets
          Beef: The Birds (Episode 1)                  => Beef, series, episode 1, The Birds
          1917 (2019)                                  => 1917 (2019)
          Blade Runner 2049                            => Blade Runner 2049
          Blade Runner - 2049                          => Blade Runner - 2049
          2001: A Space Odyssey                        => 2001: A Space Odyssey
          12 Angry Men                                 => 12 Angry Men
          (500) Days of Summer                         => (500) Days of Summer
          *batteries not included                      => *batteries not included
          M*A*S*H                                      => M*A*S*H
          R.I.P.D.                                     => R.I.P.D.
          Road to 4K                                   => Road to 4K
          3. 12 Angry Men                              => 12 Angry Men
          - [x] **Heat** (1995)                        => Heat (1995)
          * _Alien_                                    => Alien
          • "Alien", 1979                              => Alien (1979)
          1) [Alien](https://example.org/alien) (1979) => Alien (1979)
          Third Man, The                               => The Third Man
          Atalante, L' (1934)                          => L'Atalante (1934)
          Die, Monster, Die                            => Die, Monster, Die
          Boat, The (Boot, Das) (1981)                 => The Boat / Das Boot (1981)
          Brazil (a.k.a. 1984 and a Half)              => Brazil / 1984 and a Half
          Ferris Bueller&#39;s  Day Off                => Ferris Bueller's Day Off
          Rosemary’s Baby                              => Rosemary's Baby
          Fast &amp;amp; Furious                       => Fast & Furious
          The.Thing.1982.REMASTERED.1080p.x264-AB.mkv  => The Thing 1982
          /films/Alien (1979)/Alien (1979).mp4         => Alien (1979)
          Some_Like_It_Hot                             => Some Like It Hot
          Dark.S01E02.720p.mkv                         => Dark, series, season 1, episode 2
          Dark Season 2 Episode 4                      => Dark, series, season 2, episode 4
          Dark: Staffel 1: Geheimnisse                 => Dark, series, season 1, Geheimnisse
          Unorthodox: Limited Series: Part 1           => Unorthodox, series, season 1, Part 1
          Friday the 13th: Part VI: Jason Lives        => Friday the 13th: Part VI: Jason Lives
          https://m.imdb.com/de/title/tt0113277/?x=1   => tt0113277
          Wrong Title [imdbid-tt0113277]               => tt0113277
          Dune (seen 2021) (1984)                      => Dune (1984)
          Dune (gesehen am 3.4.2021)                   => Dune
          Dune (widziany w kinie 2021) (1984)          => Dune (1984)
          Dune (Kino, 2021) [1984]                     => Dune (1984)
          Dune - 1984 (2021 rewatch)                   => Dune (1984)
          Dune (David Lynch, 1984), before Heat (1995) => Dune (1984)
          Dune (80s)                                   => Dune (1980s)
          [Dune](https://fr.wikipedia.org/wiki/Dune_%28film,_1984%29) => Dune (1984)
          [Dune](https://letterboxd.com/film/dune-1984/) => Dune (1984)
          [1917](https://en.wikipedia.org/wiki/1917_(2019_film)) => 1917 (2019)
          Dune https://en.wikipedia.org/wiki/Dune_(1984_film) => Dune (1984)
          [Dune](https://example.org/2021/best-of-2021) => Dune
          [Dune](https://example.org/dune_(2021)) (1984) => Dune (1984)
          [REC](2007)                                  => [REC] (2007)
          **Dune** - David Lynch                       => Dune
          **Dune:** 6/10                               => Dune
          **Dune** (1984): odd                         => Dune (1984)
          **Dune** - (1984)                            => Dune (1984)
          **Dune** by David Lynch (1984)               => Dune (1984)
          **Dune**, 1984, odd                          => Dune (1984)
          **Dune** - odder than Heat (1995)            => Dune
          ~~Dune~~ 7/10                                => Dune
          **Alien**: Covenant                          => Alien: Covenant
          *Rocky* II                                   => Rocky II
          *Alien* 3                                    => Alien 3
          Dune.1984.Extended.Edition.avi               => Dune 1984
          Dune.1984.XYZ.mkv                            => Dune 1984
          Dune 1984 Director's Cut                     => Dune 1984
          Class.of.1999.II.The.Substitute.mkv          => Class of 1999 II The Substitute
          Dune.Extended.Edition.1984.720p.mkv          => Dune 1984
          Dune.1984.1080.mkv                           => Dune 1984
          Dune.Langfassung.mkv                         => Dune
          Dune: Extended Edition (1984)                => Dune: Extended Edition / Dune (1984)
          Dune.Final.Cut.1984.mkv                      => Dune Final Cut 1984 / Dune
          Urban Legends: Final Cut                     => Urban Legends: Final Cut / Urban Legends
          The Final Cut (2004)                         => The Final Cut (2004)
          Midnight.Special.2016.mkv                    => Midnight Special 2016
          *Freddy* vs. Jason                           => Freddy vs. Jason
          **Dawn** of the Dead (1978)                  => Dawn of the Dead (1978)
          **Highlander** - The Source                  => Highlander - The Source
          **Rocky** - Part II                          => Rocky - Part II
          **Dune** with my sister                      => Dune
          **Dune** in 2021                             => Dune
          **Dune** - The best of them                  => Dune
          Dune (not the 2021 one)                      => Dune
          Dune (older than 2021)                       => Dune
          Dune (remake of 1984)                        => Dune
          Dune (not 2021, 1984)                        => Dune (1984)
          Before Sunset (2004)                         => Before Sunset (2004)
          Sabrina ('54)                                => Sabrina (1954)
          Sabrina {1954}                               => Sabrina (1954)
          Sabrina（1954年）                               => Sabrina (1954)
          Sabrina (1954 г.)                            => Sabrina (1954)
          Dune (1984): odd. See [this one](imdb.com/title/tt1160419) => Dune (1984)
          Dune (1984), remake: imdb.com/title/tt1160419 => Dune (1984)
          Dune (1984) - [IMDb](imdb.com/title/tt0087182) => tt0087182
          [Dune (1984)](imdb.com/title/tt0087182), not the remake => tt0087182
          TT15239678                                   => tt15239678
          """)
  void understands(String typed, String understood) {
    assertThat(Titles.parse(typed, TitleStyle.TYPED).label()).isEqualTo(understood);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tt01x3277",
        "nm0000520",
        "Heat (1995), Alien (1979)",
        "Psycho (remake)",
        "Psycho (1960 & 1998)",
        ": Episode 3",
        "https://example.org/heat",
        " ",
        "Am\uFFFDlie"
      })
  void findsNoQuestionIn(String text) {
    assertThat(Titles.parse(text, TitleStyle.TYPED)).isInstanceOf(Wanted.Unusable.class);
  }

  @Test
  void aNumberedEpisodeOfAPartIsInThatSeason() {
    assertThat(Titles.parse("Lupin: Part 2: Episode 3", TitleStyle.VIEWING_HISTORY).label())
        .isEqualTo("Lupin, series, season 2, episode 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Lupin: Part 1: Chapter 2", "Lupin: Lupin 2: The Heist", "Lupin: Episode 3"})
  void aViewingHistoryNamesSeriesInMoreWays(String episode) {
    assertThat(Titles.parse(episode, TitleStyle.VIEWING_HISTORY).label())
        .startsWith("Lupin, series, ");
  }

  @Property(seed = "11")
  void anyTextGivesAQuestionOrAReason(@ForAll("noise") String text) {
    Wanted wanted = Titles.parse(text, TitleStyle.TYPED);
    if (wanted instanceof Question question) {
      assertThat(question.imdbId() != null || !question.title().isBlank()).isTrue();
    } else {
      assertThat(((Wanted.Unusable) wanted).reason()).isNotBlank();
    }
  }

  @Property(seed = "12")
  void decorationDoesNotChangeTheQuestion(
      @ForAll("titles") String title,
      @ForAll @IntRange(min = 1900, max = 2030) int year,
      @ForAll("decorations") String decoration) {
    assertThat(Titles.parse(decoration.formatted(title, year), TitleStyle.TYPED))
        .isEqualTo(new Question(null, title, List.of(), year, null));
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            ",",
            " ",
            ".",
            "_",
            "*",
            "-",
            ":",
            "&#",
            "99999999;",
            "1995",
            "The",
            "aka",
            "1080p",
            ".mkv",
            "\u0000",
            "\uD83C",
            "é",
            "/",
            "\\",
            "$1",
            "\"")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> titles() {
    return Arbitraries.of("Night", "Señor", "O'Hara", "&", "City", "東京", "Up!")
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(words -> String.join(" ", words));
  }

  @Provide
  Arbitrary<String> decorations() {
    return Arbitraries.of(
        "%s (%d)", "12. %s [%d]", "- **%s** (%d)", "\u00a0%s , %d ", "- [ ] %s — %d");
  }
}

package cineload.match;

import cineload.title.Spelling;
import java.util.List;
import java.util.Set;

/** The keys under which an index lists a work's own title. */
public final class Names {
  private Names() {}

  public static Set<String> keys(String title) {
    String bare = Spelling.withoutArticle(title);
    return bare.length() == title.length()
        ? Set.of(Spelling.fold(title))
        : Set.copyOf(List.of(Spelling.fold(title), Spelling.fold(bare)));
  }
}

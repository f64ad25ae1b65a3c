package cineload.web;

import cineload.intake.Submissions;
import cineload.read.ColumnsSeen;
import java.util.List;

/** The model of the page at "/". */
public record Dashboard(
    int requestsToday,
    int films,
    long waiting,
    List<String> notices,
    Setup.Offers setup,
    List<Dashboard.Refusal> refusals,
    String list,
    List<ImportCard> imports,
    String newerLink,
    String olderLink) {
  /**
   * A file that was refused whole, or of which parts were left out.
   *
   * @param warns false if the parts that were left out are plainly not lists, such as a profile
   */
  public record Refusal(int id, String name, boolean whole, boolean warns, String cause) {
    static Refusal of(Submissions.Refusal file) {
      return new Refusal(
          file.id(),
          file.name(),
          file.whole(),
          file.whole() || !ColumnsSeen.in(file.cause()).isEmpty(),
          PageWording.withHint(file.cause()));
    }
  }
}

package cineload.web;

import cineload.intake.Submissions;
import java.util.List;

/** The model of the page at "/". */
public record Dashboard(
    int requestsToday,
    int films,
    long waiting,
    List<String> notices,
    Setup.Offers setup,
    List<Submissions.Refusal> refusals,
    String list,
    List<ImportCard> imports,
    String newerLink,
    String olderLink) {}

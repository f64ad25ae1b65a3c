package cineload.match;

/** Where a title was looked for, in the words of a miss's reason. */
enum Consulted {
  INDEX("the index", "the index has no such title"),
  OMDB("OMDb", "OMDb has no such title"),
  BOTH("the index or OMDb", "neither the index nor OMDb has such a title");

  final String label;
  final String notFound;

  Consulted(String label, String notFound) {
    this.label = label;
    this.notFound = notFound;
  }
}

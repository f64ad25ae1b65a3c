package cineload.output;

import cineload.imports.Import;
import cineload.imports.Versions;
import cineload.problem.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Forgets the versions of a list beyond those that are to be kept, with their files. */
public record Retention(
    Optional<Integer> keep, Versions versions, ImportRemoval removal, ResultFiles files) {
  private static final Logger LOG = LoggerFactory.getLogger(Retention.class);

  /** Deletes an import's files before the import, so that a crash leaves no orphaned files. */
  public Import prune(Import finishing) {
    for (Import old : keep.map(most -> versions.surplus(finishing, most)).orElse(List.of())) {
      try {
        files.delete(old);
        removal.remove(old);
        LOG.info("{} is forgotten, as CINELOAD_KEEP_VERSIONS says.", old.tag());
      } catch (IOException e) {
        LOG.warn(
            "{} stays for now, since a file of it cannot be deleted. {}",
            old.tag(),
            Problem.describe(e));
      }
    }
    return finishing;
  }
}

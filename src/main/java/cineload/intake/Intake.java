package cineload.intake;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.config.Folders;
import cineload.correction.Corrector;
import cineload.imports.Affected;
import cineload.imports.Counts;
import cineload.imports.DeletedFilms;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.Replacements;
import cineload.lookup.Retries;
import cineload.output.ImportRemoval;
import cineload.output.ResultFiles;
import cineload.read.Layout;
import cineload.read.ListReader;
import cineload.read.SurveyedList;
import cineload.read.UnpackedFile;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes in submissions from any source. */
public record Intake(
    Folders folders,
    Replacements replacements,
    ListReader reader,
    Imports imports,
    OptionChanges options,
    Retries retries,
    DeletedFilms deletedFilms,
    ImportRemoval removal,
    Corrector corrector,
    SubmissionCopies copies,
    ResultFiles files,
    InboxArchive archive) {
  private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

  /** A submission that has been checked, and has its imports. Closing it frees its files. */
  public record Opened(
      Submission submission,
      UnpackedFile unpacked,
      List<ListToRecord> lists,
      Receipt receipt,
      SubmissionCopies.Copy copy)
      implements AutoCloseable {
    @Override
    public void close() {
      unpacked.close();
      copy.release();
    }
  }

  /** Checks the whole submission, makes its corrections, and begins an import for each list. */
  public Opened open(Submission submission, InputStream content) throws IOException {
    // A resumed submission carries all the options of its first reading, settings included.
    UnpackedFile unpacked =
        reader.open(
            content,
            new ListReader.Request(
                submission.name(),
                submission.converted(),
                submission.resumed() ? ReadOptions.NONE : submission.options(),
                submission.resumed() ? submission.options() : imports.chosenFor(submission.name())),
            folders.scratch());
    SubmissionCopies.Copy copy = copies.copyOf(unpacked);
    try {
      return begin(submission, unpacked, copy);
    } catch (IOException | RuntimeException e) {
      unpacked.close();
      copy.release();
      throw e;
    }
  }

  private Opened begin(Submission submission, UnpackedFile unpacked, SubmissionCopies.Copy copy)
      throws IOException {
    List<SurveyedList> misses =
        unpacked.lists().stream().filter(SurveyedList::isCorrections).toList();
    List<SurveyedList> lists =
        unpacked.lists().stream().filter(each -> !each.isCorrections()).toList();
    // A file that was read before has made its corrections, and the user may have made newer ones.
    boolean corrects = !misses.isEmpty() && submission.isFirstSeen();
    Affected corrected =
        corrects
            ? correct(
                misses,
                unpacked.copy(),
                requireNonNullElse(submission.origin(), copy.fingerprint()))
            : Affected.NONE;
    if (!lists.isEmpty()) {
      copy.keep(submission);
    }
    List<ListToRecord> recordings = new ArrayList<>();
    OptionalInt made = OptionalInt.empty();
    for (SurveyedList list : lists) {
      Optional<Imports.Begun> begun =
          importFor(
              list, recordings.isEmpty() ? null : recordings.get(0).into().firstId(), submission);
      begun.ifPresent(each -> recordings.add(recording(each.of(), list)));
      if (unpacked.lists().size() == 1 && begun.filter(Imports.Begun::isNew).isPresent()) {
        made = OptionalInt.of(begun.get().of().id());
      }
    }
    Receipt receipt =
        new Receipt(
            Stream.concat(
                    recordings.stream().map(each -> each.into().id()), corrected.imports().stream())
                .distinct()
                .toList(),
            Set.of(),
            made,
            corrects ? OptionalInt.of(corrected.rows()) : OptionalInt.empty(),
            lists.isEmpty(),
            unpacked.leftOut());
    submission.checked().accept(receipt);
    return new Opened(submission, unpacked, recordings, receipt, copy);
  }

  /**
   * Applies the corrections in misses files. A misses file that was edited in place is copied to
   * done/, and may then be overwritten by the next one.
   */
  private Affected correct(List<SurveyedList> misses, Path content, String origin)
      throws IOException {
    return corrector.apply(
        misses,
        origin,
        of -> {
          for (Path edited : files.editedMisses(of, content)) {
            archive.copyToDone(edited);
            files.allowReplacing(of, edited);
          }
        });
  }

  private Optional<Imports.Begun> importFor(
      SurveyedList list, @Nullable Integer firstId, Submission submission) {
    Optional<Import> had = submission.isFirstSeen() ? Optional.empty() : imports.toResume(list);
    if (had.isEmpty() && mayOnlyResume(submission)) {
      LOG.info("{} is not loaded again, since its import was forgotten.", list.name());
      return Optional.empty();
    }
    return Optional.of(
        had.map(same -> new Imports.Begun(same, false))
            .orElseGet(() -> imports.begin(list, firstId, submission.correlationId())));
  }

  private ListToRecord recording(Import of, SurveyedList list) {
    LOG.info("{} has {} ({}).", of.tag(), Counts.rows(list.size()), list.format());
    Import into = of.isRecorded() ? withNewDiary(of, list.layout()) : of;
    into.layout().doubts().forEach(doubt -> LOG.info("{}: {}", into.tag(), doubt));
    return new ListToRecord(into, list);
  }

  /**
   * Rereads an import's ratings and viewings if its list comes again with other options. The import
   * is left as it is if the only difference is that a setting has since been removed.
   */
  private Import withNewDiary(Import of, Layout now) {
    Layout before = of.layout();
    if (now.chosen().equals(before.chosen())
        && (now.diary().equals(before.diary()) || now.doubts().size() > before.doubts().size())) {
      return of;
    }
    return options.apply(of, now);
  }

  /** Lets the imports go on to their results, now that all their rows are recorded. */
  public Receipt recorded(Opened opened) throws IOException {
    Set<Integer> unchanged = new HashSet<>();
    for (ListToRecord list : opened.lists) {
      if (imports.find(list.into().id()).isEmpty()) {
        LOG.info("{} was forgotten while it was read.", list.into().tag());
      } else if (!conclude(opened.submission, list)) {
        imports.markUnchanged(list.into().id());
        unchanged.add(list.into().id());
      }
    }
    opened.copy.delete();
    // A file that is read again after a restart does not count as unchanged, because its result
    // files may have been written only on another machine.
    return opened.submission.isFirstSeen() ? opened.receipt.leaving(unchanged) : opened.receipt;
  }

  /** Returns false if the import had finished, and nothing of it has changed. */
  private boolean conclude(Submission submission, ListToRecord list) throws IOException {
    Import into = list.into();
    if (!into.isRecorded()) {
      if (imports
          .find(into.id())
          .filter(now -> now.recordedLine() < into.layout().lastLine())
          .isPresent()) {
        throw EntryWriter.leftOut(into);
      }
      if (!submission.resumed()) {
        withNewDiary(into, requireNonNull(list.listing()).layout());
      }
    }
    retries.renew(into);
    replaceCutVersion(submission, list);
    if (!into.isFinished()) {
      imports.find(into.id()).ifPresent(replacements::add);
    }
    if (into.isFinished()) {
      deletedFilms.requeue();
    } else if (!into.isRecorded()) {
      imports.markRecorded(into.id());
    }
    return !into.isFinished()
        || imports.find(into.id()).filter(now -> now.revision() == into.revision()).isEmpty();
  }

  /** Removes the partly recorded imports of a refused submission, which could never finish. */
  public void refused(Opened opened) throws IOException {
    opened.lists.stream()
        .flatMap(list -> imports.find(list.into().id()).stream())
        .filter(of -> !of.isRecorded())
        .forEach(removal::remove);
    opened.copy.delete();
  }

  private void replaceCutVersion(Submission submission, ListToRecord whole) throws IOException {
    Optional<Import> cut = Optional.ofNullable(submission.replaces()).flatMap(imports::find);
    if (cut.isPresent() && requireNonNull(whole.listing()).completes(cut.get().layout())) {
      LOG.info(
          "{} was cut short in mid-line; import {} replaces it.",
          cut.get().tag(),
          whole.into().id());
      files.delete(cut.get());
      removal.remove(cut.get());
    }
  }

  /**
   * Returns true if the submission may only resume imports, not begin one. Call it after looking
   * for the import, which may be forgotten at any moment.
   */
  private boolean mayOnlyResume(Submission submission) {
    return submission.resumed()
        || imports.withIds(submission.had()).size() < submission.had().size();
  }
}

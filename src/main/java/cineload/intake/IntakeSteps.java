package cineload.intake;

import static java.util.Objects.requireNonNull;

import cineload.read.ColumnChoice;
import cineload.read.Listing;
import cineload.read.Parcel;
import cineload.read.Row;
import cineload.report.ResultFiles;
import cineload.store.Counts;
import cineload.store.Import;
import cineload.store.Requeue;
import cineload.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.support.SynchronizationAdapter;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes in a file from any source, known to routes as "intake". */
public final class IntakeSteps {
  /** The header with the id by which log lines and the API name an import. */
  public static final String CORRELATION_ID = "X-Correlation-ID";

  /** An exchange property: an {@link Announcement} that wants the receipt early. */
  static final String ANNOUNCE = "announce";

  private static final Logger LOG = LoggerFactory.getLogger(IntakeSteps.class);
  private static final String RECEIPT = "receipt";
  private static final String JOB = "job";
  private static final Pattern USABLE_ID = Pattern.compile("[!-~]{1,128}");

  /** Completes once a file's imports exist, before their rows are recorded. */
  public static final class Announcement extends CompletableFuture<Receipt> {}

  /** A list, and the import that its rows go into. */
  public record Job(Import into, Listing listing) {
    /** The rows that may still need recording, a page at a time. */
    public Iterator<List<Row>> pages() throws IOException {
      return into.state() == Import.State.READING ? listing.chunks() : Collections.emptyIterator();
    }
  }

  private final Store store;
  private final Corrections corrections;
  private final ResultFiles files;
  private final ColumnChoice columns;

  public IntakeSteps(
      Store store, Corrections corrections, ResultFiles files, ColumnChoice columns) {
    this.store = store;
    this.corrections = corrections;
    this.files = files;
    this.columns = columns;
  }

  public static boolean isUsableCorrelationId(@Nullable String id) {
    return id != null && USABLE_ID.matcher(id).matches();
  }

  /** The endpoint direct:convert-EXTENSION, if a route offers it for this kind of file. */
  public @Nullable String converter(Exchange exchange) {
    String extension = StringUtils.substringAfterLast(name(exchange), '.').toLowerCase(Locale.ROOT);
    String uri = "direct://convert-" + extension;
    return exchange.getContext().getRoutes().stream()
            .anyMatch(route -> route.getEndpoint().getEndpointBaseUri().equals(uri))
        ? uri
        : null;
  }

  /**
   * Checks the whole file, then begins an import for each list in it, or applies its corrections.
   */
  public List<Job> open(Exchange exchange) throws IOException, InvalidPayloadException {
    Parcel parcel = parcel(exchange);
    exchange
        .getExchangeExtension()
        .addOnCompletion(
            new SynchronizationAdapter() {
              @Override
              public void onDone(Exchange done) {
                parcel.close();
              }
            });
    Optional<String> correlationId =
        Optional.ofNullable(exchange.getMessage().getHeader(CORRELATION_ID, String.class))
            .filter(IntakeSteps::isUsableCorrelationId);
    List<Job> jobs = new ArrayList<>();
    Requeue.Effect effect = Requeue.Effect.NONE;
    for (Listing listing : parcel.listings()) {
      if (listing.isCorrections()) {
        effect = effect.and(corrections.apply(listing));
      }
    }
    for (Listing listing : parcel.listings()) {
      if (!listing.isCorrections()) {
        jobs.add(begin(listing, correlationId));
      }
    }
    Receipt receipt =
        new Receipt(
            Stream.concat(
                    jobs.stream().map(job -> job.into.id()),
                    store.imports().recorded(effect.imports()).stream())
                .toList(),
            jobs.size() < parcel.listings().size()
                ? OptionalInt.of(effect.rows())
                : OptionalInt.empty(),
            jobs.isEmpty(),
            parcel.leftOut());
    exchange.setProperty(RECEIPT, receipt);
    if (exchange.getProperty(ANNOUNCE) instanceof Announcement announcement) {
      announcement.complete(receipt);
    }
    return jobs;
  }

  private Parcel parcel(Exchange exchange) throws IOException, InvalidPayloadException {
    if (exchange.getMessage().getBody() instanceof Path file) {
      Parcel.checkSize(file);
    }
    Path scratch = Files.createDirectories(files.folders().scratch());
    try (InputStream content = exchange.getMessage().getMandatoryBody(InputStream.class)) {
      return converter(exchange) == null
          ? Parcel.open(content, name(exchange), columns, scratch)
          : Parcel.openConverted(content, name(exchange), columns, scratch);
    }
  }

  private Job begin(Listing listing, Optional<String> correlationId) {
    Import into = store.imports().begin(listing, correlationId);
    LOG.info("{} has {} ({}).", into.tag(), Counts.rows(listing.size()), listing.format());
    return new Job(into, listing);
  }

  public void record(Exchange exchange, @Body List<Row> page) {
    store.recorder().record(job(exchange).into, page);
  }

  /** All of a list's rows are recorded. It replaces a half-copied version of itself. */
  public void recorded(Exchange exchange) throws IOException {
    Job job = job(exchange);
    store.requeue().renew(job.into);
    Optional<Import> earlier = store.imports().before(job.into);
    if (earlier.isPresent() && job.listing.completes(earlier.get().layout())) {
      LOG.info(
          "{} was cut short in mid-line; import {} replaces it.",
          earlier.get().tag(),
          job.into.id());
      store.requeue().discard(earlier.get());
      files.delete(earlier.get());
    }
    store.imports().markRecorded(job.into.id());
  }

  private static Job job(Exchange exchange) {
    return requireNonNull(exchange.getProperty(JOB, Job.class));
  }

  private static String name(Exchange exchange) {
    return Objects.toString(exchange.getMessage().getHeader(Exchange.FILE_NAME), "message");
  }
}

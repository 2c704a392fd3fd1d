package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.TASK_WRITE_FAILED;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Expression;
import dev.sinter.Functions;
import dev.sinter.Output;
import dev.sinter.Plan;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.function.time.LegacyPatterns;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Types;
import dev.sinter.engine.write.Partitioning;
import dev.sinter.engine.write.ResultWriter;
import dev.sinter.engine.write.WriteMemory;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The writing of a result to a file or a folder. */
final class Writing {
    private final Session projecting;
    private final Formats.Context context;
    private final Format format;
    private final Partitioning partitioning;
    private final WriteRequest request;
    private final int threads;
    private final Consumer<List<@Nullable String>> onPartition;

    Writing(Session session, WriteTarget target, StructType schema) {
        if (Types.needsCollator(schema)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "A file cannot keep the collations of " + schema
                            + ". Cast the strings to STRING, or write a table.");
        }
        List<String> keys = target.partitionColumns();
        this.context = session.engine().catalog().formats().under(session.settings());
        this.format = target.format();
        this.partitioning = Partitioning.of((StructType) Types.uncollated(schema), keys == null ? List.of() : keys);
        this.threads = keys != null && !target.ordered() ? context.threads() : 1;
        this.onPartition = target.onPartition();
        WriteRequest file = new WriteRequest(target.storage(), target.location(), partitioning.storedSchema());
        this.request = target.request().apply(keys == null ? file : file.asFolder(partitioning.keyNames()));
        LegacyPatterns.refuseAmong(request.options().keySet(), session.settings());
        // A format prints its values in the same way whatever the statement's own patterns mean.
        Settings plain = session.settings().with(Setting.TIME_PARSER.key(), "CORRECTED");
        this.projecting = new Session(session.engine().forFormats(), plain, session.parameters());
    }

    static WriteTarget targetOf(Output output, Formats formats, boolean sorts) {
        String location = Storage.locationOf(output.path());
        return new WriteTarget(
                output.format().map(formats::named).orElseGet(() -> formats.toWrite(location)),
                WritableStorage.of(output.path().getFileSystem()),
                location,
                output.isFolder() ? output.partitionColumns() : null,
                sorts,
                request -> request.withOptions(output.options()).withOverwrite(output.overwrites()),
                partition -> {});
    }

    void write(Run run, RowSource source, Consumer<Page> counter) {
        WriteMemory memory = WriteMemory.reserve(run.buffers(), partitioning, threads);
        try (ResultWriter writer = new ResultWriter(
                format.write(request.withPartMemory(memory.part()), context),
                request.isFolder(),
                partitioning,
                this::projectionOf,
                page -> partitionOf(page, run),
                memory.buffer())) {
            Supplier<Consumer<Page>> consumers =
                    () -> writer.newConsumer(this::failed).andThen(counter);
            if (threads > 1) {
                Agenda.forEachPage(run, source, consumers);
            } else {
                inOrder(run, source, consumers.get());
            }
            writer.commit(run::check);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Compiles what a table wants computed from each row, unless that is the stored columns themselves. */
    private Optional<Transform> projectionOf(TableWriter table) {
        // A result's own names need not be distinct.
        List<StructField> fields = partitioning.schema().fields();
        StructType input = StructType.of(IntStream.range(0, fields.size())
                .mapToObj(column ->
                        StructField.of("c" + column, fields.get(column).type()))
                .toList());
        List<Expression> stored = partitioning.stored().stream()
                .map(column -> Functions.col("c" + column))
                .toList();
        List<Expression> projected = table.project(stored);
        return projected.equals(stored)
                ? Optional.empty()
                : Optional.of(projecting.transform(input, Plan.table("input").select(projected)));
    }

    private static void inOrder(Run run, RowSource source, Consumer<Page> consumer) {
        try (PageStream pages = new PageStream(run, source, run.threads())) {
            for (Page page = pages.next(); page != null; page = pages.next()) {
                consumer.accept(page);
            }
        }
    }

    private List<@Nullable String> partitionOf(Page page, Run run) {
        StructType schema = partitioning.schema();
        Row row = run.memory().trusted(schema, page.bytes(), page.start(0), page.length(0));
        List<@Nullable String> values = new ArrayList<>();
        for (int column : partitioning.keys()) {
            values.add(context.toText(row.get(column), schema.field(column).type()));
        }
        onPartition.accept(values);
        return values;
    }

    private SinterException failed(IOException cause) {
        String reason = cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
        return new SinterException(
                TASK_WRITE_FAILED,
                "Cannot write " + request.location() + ": " + reason
                        + ". Check its folder, and the space that is left.",
                cause);
    }
}

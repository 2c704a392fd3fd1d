package dev.sinter.files;

import dev.sinter.files.commit.FolderWriter;
import dev.sinter.files.commit.PartitionFolders;
import dev.sinter.files.commit.SingleFileWriter;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.files.table.FileLister;
import dev.sinter.files.table.FileTable;
import dev.sinter.files.table.TableOptions;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableFolder;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A format whose tables are files in Spark's layout. This class finds the files, their partitions and their common
 * schema, plans scans, and commits writes. A subclass reads and writes single files.
 *
 * <p>If {@link #settings} has {@code spark.sql.NAME.mergeSchema} or {@code spark.sql.NAME.filterPushdown}, they are
 * followed here.
 */
public abstract class FileFormat implements Format {
    protected FileFormat() {}

    /** Returns the reader of one table's files. An option that nobody has asked for by then is refused. */
    protected abstract FormatReader newReader(FileOptions options, FormatContext context);

    /** Returns the writer of one table's files, or refuses the schema. Options are checked as for reading. */
    protected abstract FormatWriter newWriter(StructType schema, FileOptions options, FormatContext context);

    @Override
    public final boolean recognizes(Storage storage, String location) {
        return FileLister.firstName(storage, location).filter(this::ownsName).isPresent();
    }

    @Override
    public final Table open(TableSource source, FormatContext session) {
        FileOptions options = new FileOptions(source.options());
        Table table = newTable(source, options, session);
        options.refuseOthers("reading " + name());
        return table;
    }

    private Table newTable(TableSource source, FileOptions options, FormatContext session) {
        FormatContext context = inZoneOf(options, session);
        TableOptions table =
                TableOptions.read(options, context, isOn("mergeSchema", context), isOn("filterPushdown", context));
        return new FileTable(source, table, newReader(options, context), context);
    }

    @Override
    public final TableWriter write(WriteRequest request, FormatContext session) throws IOException {
        FileOptions options = new FileOptions(request.options());
        FormatWriter writer = newWriter(request.schema(), options, inZoneOf(options, session));
        options.refuseOthers("writing " + name());
        return request.isFolder() ? new FolderWriter(request, writer) : new SingleFileWriter(request, writer);
    }

    @Override
    public final TableFolder folder(WritableStorage storage, String location, List<String> partitionColumns) {
        return new PartitionFolders(storage, location, partitionColumns);
    }

    @Override
    public final Map<String, String> optionsFor(boolean writing, Map<String, String> options, FormatContext session) {
        FileOptions ofReader = new FileOptions(options);
        FileOptions ofWriter = new FileOptions(options);
        newTable(TableSource.of(Path.of("")), ofReader, session);
        newWriter(StructType.parse("value STRING"), ofWriter, inZoneOf(ofWriter, session));
        Map<String, String> asked = (writing ? ofWriter : ofReader).asked();
        ofReader.ignoreAll(ofWriter);
        ofReader.refuseOthers("a table of " + name());
        return asked;
    }

    private static FormatContext inZoneOf(FileOptions options, FormatContext session) {
        return options.text("timeZone")
                .map(zone -> session.with(FormatContext.TIME_ZONE, zone))
                .orElse(session);
    }

    private boolean isOn(String setting, FormatContext context) {
        String key = "spark.sql." + name() + "." + setting;
        return !settings().containsKey(key) || Boolean.parseBoolean(context.setting(key));
    }
}

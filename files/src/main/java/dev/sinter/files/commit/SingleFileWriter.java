package dev.sinter.files.commit;

import static dev.sinter.ErrorCondition.PATH_NOT_FOUND;

import dev.sinter.Expression;
import dev.sinter.SinterException;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.files.layout.Locations;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WriteRequest;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one file under a hidden name and renames it, so that no reader ever sees part of it. */
public final class SingleFileWriter implements TableWriter {
    private final Destination destination;
    private final FormatWriter format;
    private final WriteRequest request;
    private final String temporary;
    private volatile boolean committed;

    public SingleFileWriter(WriteRequest request, FormatWriter format) throws IOException {
        this.destination = Destination.of(request);
        this.format = format;
        this.request = request;
        this.temporary = destination.hiddenSibling(".tmp");
    }

    @Override
    public List<Expression> project(List<Expression> columns) {
        return format.project(columns);
    }

    @Override
    public BatchWriter newPart(List<@Nullable String> partition) throws IOException {
        BatchWriter part;
        try {
            part = PartWriter.create(request, temporary, format);
        } catch (NoSuchFileException e) {
            throw new SinterException(
                    PATH_NOT_FOUND,
                    "There is no folder " + Locations.parent(temporary) + " to write in. Create it first.",
                    e);
        }
        try {
            destination.protect(temporary);
            return part;
        } catch (IOException | RuntimeException e) {
            try (part) {
                throw e;
            }
        }
    }

    @Override
    public void commit() throws IOException {
        destination.moveHere(temporary, request.overwrites());
        committed = true;
    }

    @Override
    public void close() throws IOException {
        if (!committed) {
            destination.storage().delete(temporary);
        }
    }
}

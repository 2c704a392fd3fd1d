package dev.sinter.format.orc.scan;

import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.ReadErrors;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.skip.Pruner;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads a split, stripe after stripe, and turns whatever goes wrong into an error that names the file. */
final class SplitReader implements BatchReader {
    private final OrcSplit split;
    private final OpenFile file;

    private @Nullable Stripes stripes;
    private @Nullable StripeReader current;
    private StructVector columns = new StructVector(new Vector[0]);

    SplitReader(OrcSplit split, LongConsumer bytesRead) {
        this.split = split;
        try {
            this.file = new OpenFile(split.scan().storage(), split.file().entry(), bytesRead);
        } catch (IOException | RuntimeException e) {
            throw ReadErrors.failed(split.file().entry().location(), e);
        }
    }

    @Override
    public int next() {
        try {
            if (stripes == null) {
                stripes = new Stripes(split.tail() != null ? split.tail() : FileTail.read(file));
            }
            int rows = current == null ? 0 : current.next();
            while (rows == 0 && (current = stripes.next()) != null) {
                columns = current.columns();
                rows = current.next();
            }
            return rows;
        } catch (IOException | RuntimeException e) {
            throw ReadErrors.failed(file.location(), e);
        }
    }

    @Override
    public StructVector columns() {
        return columns;
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw ReadErrors.failed(file.location(), e);
        }
    }

    /** The stripes that have rows of the split and are not ruled out. */
    private final class Stripes {
        private final FileTail tail;
        private final Pruner pruner;
        private final @Nullable BitSet kept;
        private int number;
        private long firstRow;

        Stripes(FileTail tail) throws IOException {
            Scan scan = split.scan();
            this.tail = tail;
            this.pruner =
                    new Pruner(scan.condition(), scan.schema(), split.file().partition(), tail);
            this.kept = split.endRow() == Long.MAX_VALUE ? pruner.stripes(file) : null;
        }

        @Nullable
        StripeReader next() throws IOException {
            while (number < tail.footer().getStripesCount() && firstRow < split.endRow()) {
                int stripe = number++;
                long rows = tail.footer().getStripes(stripe).getNumberOfRows();
                long from = Math.max(0, split.firstRow() - firstRow);
                long to = Math.min(rows, split.endRow() - firstRow);
                firstRow += rows;
                if (from < to && (kept == null || kept.get(stripe))) {
                    return split.scan().readsNothing()
                            ? new StripeReader.Counting(to - from)
                            : new StripeReader.Decoding(split, new Stripe(file, tail, stripe), pruner, from, to);
                }
            }
            return null;
        }
    }
}

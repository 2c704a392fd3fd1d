package dev.sinter.format.orc.shaded.orc.impl;

import dev.sinter.format.orc.shaded.hadoop.conf.Configuration;
import dev.sinter.format.orc.shaded.hadoop.fs.FSDataInputStream;
import java.io.OutputStream;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Replaces ORC's bridge to Hadoop, and offers none of its extras. */
public final class HadoopShimsCurrent implements HadoopShims {
    public HadoopShimsCurrent() {}

    @Override
    public @Nullable DirectDecompressor getDirectDecompressor(DirectCompressionType codec) {
        return null;
    }

    @Override
    public @Nullable ZeroCopyReaderShim getZeroCopyReader(FSDataInputStream in, ByteBufferPoolShim pool) {
        return null;
    }

    @Override
    public boolean endVariableLengthBlock(OutputStream out) {
        return false;
    }

    @Override
    public KeyProvider getHadoopKeyProvider(Configuration configuration, Random random) {
        return new NullKeyProvider();
    }
}

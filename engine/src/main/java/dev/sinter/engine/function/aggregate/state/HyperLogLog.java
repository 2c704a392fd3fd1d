package dev.sinter.engine.function.aggregate.state;

import dev.sinter.engine.runtime.GrowingState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** The registers of a HyperLogLog sketch over 64-bit hashes, one to a byte. */
public final class HyperLogLog extends GrowingState {
    private final int precision;
    private final byte[] registers;
    private int used;

    /** Creates a sketch of {@code 2^precision} registers. */
    public HyperLogLog(int precision, LongConsumer reserve) {
        super(reserve);
        reserve.accept(1L << precision);
        this.precision = precision;
        this.registers = new byte[1 << precision];
    }

    public void add(long hash) {
        long rest = hash << precision | 1L << (precision - 1);
        raise((int) (hash >>> (Long.SIZE - precision)), (byte) (Long.numberOfLeadingZeros(rest) + 1));
    }

    public void merge(HyperLogLog later) {
        for (int i = 0; i < registers.length; i++) {
            raise(i, later.registers[i]);
        }
    }

    private void raise(int index, byte rank) {
        if (rank > registers[index]) {
            used += registers[index] == 0 ? 1 : 0;
            registers[index] = rank;
        }
    }

    /** Returns the estimate of HyperLogLog++: by linear counting for few values, and otherwise corrected for bias. */
    public long estimate(HyperLogLogBias bias) {
        double size = registers.length;
        double sum = 0;
        for (byte rank : registers) {
            sum += 1.0 / (double) (1L << rank);
        }
        double raw = alpha() * size * size / sum;
        if (used < registers.length) {
            double linear = size * Math.log(size / (registers.length - used));
            if (linear <= bias.threshold() || raw <= 2.5 * size) {
                return Math.round(linear);
            }
        }
        return Math.round(raw < 5 * size ? raw - bias.at(raw) : raw);
    }

    private double alpha() {
        return switch (precision) {
            case 4 -> 0.673;
            case 5 -> 0.697;
            case 6 -> 0.709;
            default -> 0.7213 / (1 + 1.079 / registers.length);
        };
    }

    @Override
    public void clear() {
        Arrays.fill(registers, (byte) 0);
        used = 0;
    }

    /** Most groups that spill have few values, and so list only the registers that are set. */
    private boolean isSparse(int count) {
        return count < registers.length / (Integer.BYTES + 1);
    }

    @Override
    public long serializedBytes() {
        return Integer.BYTES + (isSparse(used) ? (Integer.BYTES + 1L) * used : registers.length);
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.putInt(used);
        if (!isSparse(used)) {
            target.put(registers);
            return;
        }
        for (int i = 0; i < registers.length; i++) {
            if (registers[i] != 0) {
                target.putInt(i).put(registers[i]);
            }
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        used = source.getInt();
        if (!isSparse(used)) {
            source.get(registers);
            return;
        }
        for (int i = 0; i < used; i++) {
            registers[source.getInt()] = source.get();
        }
    }
}

package dev.sinter.memory.agrona;

import dev.sinter.spi.memory.PagePool;
import java.lang.ref.SoftReference;
import java.util.Queue;
import org.agrona.concurrent.ManyToManyConcurrentArrayQueue;

/** Keeps idle pages in a queue without locks. The collector may take them, so an idle pool costs its host nothing. */
final class AgronaPagePool implements PagePool {
    private final int pageBytes;
    private final int mostIdle;
    private volatile SoftReference<Queue<byte[]>> idle = new SoftReference<>(null);

    AgronaPagePool(int pageBytes, int mostIdle) {
        this.pageBytes = pageBytes;
        this.mostIdle = Math.max(2, mostIdle);
    }

    @Override
    public byte[] take() {
        Queue<byte[]> pages = idle.get();
        byte[] page = pages == null ? null : pages.poll();
        return page != null ? page : new byte[pageBytes];
    }

    @Override
    public void giveBack(byte[] page) {
        Queue<byte[]> pages = idle.get();
        if (pages == null) {
            // Of two threads that race here, one only loses a page.
            pages = new ManyToManyConcurrentArrayQueue<>(mostIdle);
            idle = new SoftReference<>(pages);
        }
        pages.offer(page);
    }

    @Override
    public void trim(long most) {
        Queue<byte[]> pages = idle.get();
        while (pages != null && pages.size() > Math.max(0, most)) {
            pages.poll();
        }
    }
}

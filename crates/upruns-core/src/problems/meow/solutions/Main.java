// The Largest Queue of Cat Groups, in O(N). From Luogu P11396.
//
// The earliest cat that is not yet in the queue must come next, so it starts a group. To make the
// following time as large as possible, the group grows towards the neighbour that arrives later.
// It goes on that way while the times rise: each such cat beats the start of a new group.

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer words = new StringTokenizer(in.readLine());

        // A cat in the queue has time 0, like the missing cat at either end of the row.
        int[] times = new int[n + 2], catAt = new int[n + 1];
        for (int cat = 1; cat <= n; cat++) {
            times[cat] = Integer.parseInt(words.nextToken());
            catAt[times[cat]] = cat;
        }

        StringJoiner queue = new StringJoiner(" ");
        for (int earliest = 1; earliest <= n; earliest++) {
            int cat = catAt[earliest];
            int step = times[cat + 1] > times[cat - 1] ? 1 : -1;
            for (int latest = 0; times[cat] > latest; cat += step) {
                latest = times[cat];
                times[cat] = 0;
                queue.add(Integer.toString(latest));
            }
        }
        System.out.println(queue);
    }
}

// The functions of `patterns`, and what a program needs around them, for old compilers too. Each
// comes after those that it calls. A blank line ends a function, so none may hold one.

Number min(Number a, Number b) {
    return a < b ? a : b;
}

Number max(Number a, Number b) {
    return a < b ? b : a;
}

Number apart(Number a, Number b) {
    return a < b ? b - a : a - b;
}

Number gcd(Number a, Number b) {
    return b == 0 ? a : gcd(b, a % b);
}

Number ones(Number n) {
    return n == 0 ? 0 : 1 + ones(n & (n - 1));
}

Number trailing_zeros(Number n) {
    return n == 0 || n % 2 == 1 ? 0 : 1 + trailing_zeros(n / 2);
}

Number lowest_bit(Number n) {
    return n & -n;
}

Number bit_length(Number n) {
    return n == 0 ? 0 : 1 + bit_length(n / 2);
}

Number highest_bit(Number n) {
    return n < 2 ? n : 2 * highest_bit(n / 2);
}

Number odd_part(Number n) {
    return n >> trailing_zeros(n);
}

Number isqrt(Number n) {
    Number root = n, next = n - n / 2;
    while (next < root) {
        root = next;
        next = (root + n / root) / 2;
    }
    return root;
}

Number triangular_root(Number n) {
    Number root = isqrt(2 * n);
    return root * (root + 1) <= 2 * n ? root : root - 1;
}

Number golden(Number n) {
    // Write n - 1 as a sum of Fibonacci numbers, replace each by the next one, and add 1.
    Number rest = n - 1, result = n > 0, term = 1, next = 2;
    while (next <= rest) {
        next += term;
        term = next - term;
    }
    while (rest > 0) {
        if (term <= rest) {
            rest -= term;
            result += next;
        }
        term = next - term;
        next -= term;
    }
    return result;
}

Number least_factor(Number n) {
    for (Number factor = 2; factor <= n / factor; factor += 1 + factor % 2) {
        if (n % factor == 0) return factor;
    }
    return n;
}

Number prime_factors(Number n) {
    return n < 2 ? 0 : 1 + prime_factors(n / least_factor(n));
}

Number distinct_primes(Number n) {
    if (n < 2) return 0;
    Number prime = least_factor(n);
    return distinct_primes(n / prime) + (n / prime % prime != 0);
}

Number digit_sum(Number n) {
    return n == 0 ? 0 : n % 10 + digit_sum(n / 10);
}

vector<Number> sorted(vector<Number> list) {
    sort(list.begin(), list.end());
    return list;
}

Number length_of(const vector<Number> &list) {
    return list.size();
}

Number xor_of(const vector<Number> &list) {
    Number result = 0;
    for (size_t i = 0; i < list.size(); i++) result ^= list[i];
    return result;
}

Number sum_of(const vector<Number> &list) {
    Number result = 0;
    for (size_t i = 0; i < list.size(); i++) result += list[i];
    return result;
}

Number min_of(const vector<Number> &list) {
    return list.empty() ? 0 : *min_element(list.begin(), list.end());
}

Number max_of(const vector<Number> &list) {
    return list.empty() ? 0 : *max_element(list.begin(), list.end());
}

Number gcd_of(const vector<Number> &list) {
    Number result = 0;
    for (size_t i = 0; i < list.size(); i++) result = gcd(list[i], result);
    return result;
}

Number first_of(const vector<Number> &list) {
    return list.empty() ? 0 : list.front();
}

Number last_of(const vector<Number> &list) {
    return list.empty() ? 0 : list.back();
}

Number place_of_min(const vector<Number> &list) {
    return 1 + (min_element(list.begin(), list.end()) - list.begin());
}

Number leading_ones(const vector<Number> &list) {
    size_t count = 0;
    while (count < list.size() && list[count] == 1) count++;
    return count;
}

Number mex_of(const vector<Number> &list) {
    vector<Number> items = sorted(list);
    Number mex = 0;
    for (size_t i = 0; i < items.size(); i++) mex += items[i] == mex;
    return mex;
}

vector<Number> distinct(const vector<Number> &list) {
    vector<Number> items = sorted(list);
    items.erase(unique(items.begin(), items.end()), items.end());
    return items;
}

vector<Number> gaps(const vector<Number> &list) {
    vector<Number> items = sorted(list);
    for (size_t i = items.size(); i > 1; i--) items[i - 1] -= items[i - 2];
    return items;
}

vector<Number> runs(const vector<Number> &list) {
    vector<Number> lengths;
    for (size_t i = 0; i < list.size(); i++) {
        if (i == 0 || list[i] != list[i - 1]) lengths.push_back(0);
        lengths.back()++;
    }
    return lengths;
}

vector<Number> counts(const vector<Number> &list) {
    return runs(sorted(list));
}

vector<Number> runs_of_zeros(const vector<Number> &list) {
    vector<Number> lengths;
    for (size_t i = 0; i < list.size(); i++) {
        if (list[i] != 0) continue;
        if (i == 0 || list[i] != list[i - 1]) lengths.push_back(0);
        lengths.back()++;
    }
    return lengths;
}

vector<Number> runs_of_ones(const vector<Number> &list) {
    vector<Number> lengths;
    for (size_t i = 0; i < list.size(); i++) {
        if (list[i] != 1) continue;
        if (i == 0 || list[i] != list[i - 1]) lengths.push_back(0);
        lengths.back()++;
    }
    return lengths;
}

vector<Number> at_odd_places(const vector<Number> &list) {
    vector<Number> items;
    for (size_t i = 0; i < list.size(); i += 2) items.push_back(list[i]);
    return items;
}

vector<Number> at_even_places(const vector<Number> &list) {
    vector<Number> items;
    for (size_t i = 1; i < list.size(); i += 2) items.push_back(list[i]);
    return items;
}

vector<Number> at_odd_places_from_the_end(const vector<Number> &list) {
    return at_odd_places(vector<Number>(list.rbegin(), list.rend()));
}

vector<Number> bit_columns(const vector<Number> &list) {
    vector<Number> result(size_t(bit_length(max_of(list))));
    for (size_t bit = 0; bit < result.size(); bit++) {
        for (size_t i = 0; i < list.size(); i++) result[bit] += list[i] >> bit & 1;
    }
    return result;
}

Number count_below(const vector<Number> &table, Number n) {
    return lower_bound(table.begin(), table.end(), n) - table.begin();
}

bool holds(const vector<Number> &table, Number n) {
    return binary_search(table.begin(), table.end(), n);
}

Number sign_of(long long n) {
    return n < 0;
}

Number size_of(long long n) {
    return n < 0 ? -Number(n) : n;
}

vector<Number> signs_of(const vector<long long> &list) {
    vector<Number> signs(list.size());
    for (size_t i = 0; i < list.size(); i++) signs[i] = sign_of(list[i]);
    return signs;
}

vector<Number> sizes_of(const vector<long long> &list) {
    vector<Number> sizes(list.size());
    for (size_t i = 0; i < list.size(); i++) sizes[i] = size_of(list[i]);
    return sizes;
}

vector<Number> letters_of(const string &word, const string &alphabet) {
    vector<Number> letters(word.size());
    for (size_t i = 0; i < word.size(); i++) letters[i] = alphabet.find(word[i]);
    return letters;
}

string text_of(Number n) {
    return (n < 10 ? "" : text_of(n / 10)) + char('0' + n % 10);
}

bool has_more() {
    return (cin >> ws).good();
}

template <class T> T read() {
    T value = T();
    cin >> value;
    return value;
}

template <class T> vector<T> read_list(size_t count) {
    vector<T> list(count);
    for (size_t i = 0; i < count; i++) cin >> list[i];
    return list;
}

template <class Edge> vector<Edge> read_edges(size_t count) {
    vector<Edge> edges(count);
    for (size_t i = 0; i < count; i++) cin >> edges[i].first >> edges[i].second;
    return edges;
}

vector<vector<int> > read_targets(size_t nodes) {
    vector<vector<int> > targets(nodes);
    for (size_t i = 0; i < nodes; i++) targets[i] = read_list<int>(read<int>());
    return targets;
}

vector<vector<int> > read_queries() {
    vector<vector<int> > queries;
    while (int count = read<int>()) queries.push_back(read_list<int>(count));
    return queries;
}

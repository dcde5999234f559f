// Input validator. Reads a test on standard input, and exits with 42 if it is valid and with 43 if
// it is not. Two optional arguments bound the number of cases, and the cells of all cases together.
#include <cstdio>
#include <cstdlib>

// @judge

long long line = 1;

[[noreturn]] void reject(const char* rule) {
    std::fprintf(stderr, "line %lld: %s\n", line, rule);
    std::exit(43);
}

void expect(int wanted, const char* rule) {
    if (std::getchar() != wanted) reject(rule);
}

void end_line() {
    expect('\n', "expected the end of the line: one LF");
    ++line;
}

long long read_number(long long most) {
    int next = std::getchar();
    if (next < '1' || next > '9') reject("expected a positive number without a leading zero");
    long long value = 0;
    for (; next >= '0' && next <= '9'; next = std::getchar()) {
        value = value * 10 + (next - '0');
        if (value > most) reject("the number is too large");
    }
    std::ungetc(next, stdin);
    return value;
}

bool is_plain(int symbol) {
    return symbol == FLOOR || symbol == WALL || (HAZARD && symbol == HAZARD) ||
           (symbol >= FIRST_PORTAL && symbol < FIRST_PORTAL + LETTERS);
}

// Returns the number of cells.
long long read_case() {
    const long long first = read_number(MAX_SIDE);
    expect(' ', "expected one blank between the two sides");
    const long long second = read_number(MAX_SIDE);
    end_line();
    const long long rows = WIDTH_FIRST ? second : first, cols = WIDTH_FIRST ? first : second;
    int starts = 0, goals = 0;
    for (long long row = 0; row < rows; ++row) {
        for (long long col = 0; col < cols; ++col) {
            const int symbol = std::getchar();
            if (symbol == START) {
                if (++starts > 1) reject("a second start");
            } else if (GOAL && symbol == GOAL) {
                if (++goals > 1) reject("a second goal");
            } else if (!is_plain(symbol)) {
                reject("expected a cell");
            }
        }
        if (row == rows - 1 && starts == 0) reject("the grid has no start");
        if (row == rows - 1 && GOAL && goals == 0) reject("the grid has no goal");
        end_line();
    }
    return rows * cols;
}

int main(int argc, char** argv) {
    long long cases = 1, cells = 0;
    if (COUNTED) {
        cases = read_number(MAX_CASES);
        if (argc > 1 && cases > std::atoll(argv[1])) reject("too many cases");
        end_line();
    }
    while (cases--) cells += read_case();
    if (argc > 2 && cells > std::atoll(argv[2])) reject("too many cells in all");
    expect(EOF, "expected the end of the file");
    return 42;
}

#include <iostream>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    for (int done = 0; done < cases; done++) {
        int year, month, day;
        cin >> year >> month >> day;
        bool is_exception = day == 30 && (month == 9 || month == 11);
        cout << ((month + day) % 2 == 0 || is_exception ? "YES" : "NO") << "\n";
    }
}

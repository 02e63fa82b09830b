#pragma once

#include "ui/panels/cards.h"

namespace wings {

class Store;

/// Offers Today's five, and says how far the learner has come with them.
class DailyCard : public OfferCard {
public:
    DailyCard(const Appearance& appearance, Store& store);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    Store& m_store;
};

/// "Saturday 2 January", and the year if that is not the year of `today`.
QString dayName(QDate day, QDate today);

} // namespace wings
